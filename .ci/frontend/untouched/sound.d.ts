export function land(): void;
export function refuse(): void;
export function fanfare(): void;
