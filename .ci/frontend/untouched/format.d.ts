export function formatClock(ms: number): string;
