// Checks every style and script against the oldest browsers that we serve, by MDN's data.
// Usage: node floor.js FOLDER

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { generate, parse, walk } from "css-tree";
import ts from "typescript";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const FLOOR = { safari: 16, safari_ios: 16, firefox: 115, chrome: 109 };

/** Features above the floor that the site works without. */
const OPTIONAL = [
  "css.at-rules.property", // only saves work
  "css.properties.forced-color-adjust", // for Windows' high contrast, which Safari never meets
  "css.properties.user-select", // also given with its prefix
  "css.properties.cursor", // a phone has none
  "css.properties.font-family.ui-monospace", // first in a list
  "css.properties.overflow-anchor", // turns off what Safari doesn't do
  "css.properties.word-break.auto-phrase", // else Japanese breaks as it usually does
  "api.Navigator.share", // else the clipboard
  "css.properties.resize", // a phone's text boxes keep their size
];

/** Features that MDN doesn't file under the name that is written. */
const FILED_AS = {
  "allow-discrete": "css.properties.transition-behavior",
  dvh: "css.types.length.viewport_percentage_units_dynamic",
  lh: "css.types.length.lh",
  rlh: "css.types.length.rlh",
};

/** @type {string[]} */
const problems = [];

/** @type {(path: string) => any} */
const entryAt = (path) => path.split(".").reduce((entry, name) => entry?.[name], data)?.__compat;

/** @type {(statements: any, floor: number) => boolean} */
const isSupported = (statements, floor) =>
  [statements ?? []].flat().some((each) => {
    const isPlain = !each.prefix && !each.alternative_name && !each.flags;
    return isPlain && Number.parseFloat(String(each.version_added).replace("≤", "")) <= floor;
  });

/** @type {(where: string, ...paths: string[]) => void} Goes by the first path that MDN has. */
function check(where, ...paths) {
  const path = paths.find(entryAt);
  if (!path || /\.-(webkit|moz)-/.test(path)) return; // a prefix asks only its own browser
  if (OPTIONAL.some((feature) => `${path}.`.startsWith(`${feature}.`))) return;
  const { support } = entryAt(path);
  const lacking = Object.entries(FLOOR).filter(
    ([name, floor]) => !isSupported(support[name], floor),
  );
  if (lacking.length)
    problems.push(`${where}: ${path} isn't in ${lacking.join("; ").replaceAll(",", " ")}`);
}

/** @type {(name: string) => string[]} */
const filedAs = (name) =>
  Object.entries(FILED_AS).flatMap(([key, path]) => (key === name ? path : []));

/** @param {string} file */
function checkStyles(file) {
  const tree = parse(readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true });
  walk(tree, function (/** @type {any} */ node) {
    // Asking is harmless, and so is using a function that was asked about.
    const prelude = this.atrule?.name === "supports" && this.atrule.prelude;
    const asked = prelude ? generate(prelude) : "";
    if (asked && (this.atrulePrelude || asked.includes(`${node.name}(`))) return;
    const where = `${file}:${node.loc?.start.line}`;
    const property = `css.properties.${this.declaration?.property}`;
    const { name, type } = node;
    if (type === "Atrule") check(where, `css.at-rules.${name}`);
    if (type === "Declaration") check(where, `css.properties.${node.property}`);
    if (type === "Identifier") check(where, ...filedAs(name), `${property}.${name}`);
    if (type === "Dimension") check(where, ...filedAs(node.unit));
    if (type === "Feature") check(where, `css.at-rules.media.${name}`);
    if (type === "FeatureRange") check(where, "css.at-rules.media.range_syntax");
    if (type === "NestingSelector") check(where, "css.selectors.nesting");
    if (type.startsWith("Pseudo")) check(where, `css.selectors.${name}`);
    if (type === "Nth" && node.selector) check(where, "css.selectors.nth-child.of_syntax");
    if (type === "Function") {
      const groups = ["", "color.", "gradient.", "image.", "easing-function."];
      check(where, ...groups.map((group) => `css.types.${group}${name}`));
    }
  });
}

/** @type {(type: ts.Type) => string[]} Its own name and those that it inherits from. */
function namesOf(type) {
  const shape = /** @type {ts.TypeReference} */ (type).target ?? type;
  const related = type.isUnionOrIntersection() ? type.types : (shape.getBaseTypes() ?? []);
  const name = type.getSymbol()?.name.replace(/Constructor$|^Readonly/, "");
  return [...(name ? [name] : []), ...related.flatMap(namesOf)];
}

/** @param {string[]} files */
function checkScripts(files) {
  const options = { allowJs: true, strict: true, target: ts.ScriptTarget.ESNext, types: [] };
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  /** @param {ts.Node} node */
  function visit(node) {
    const source = node.getSourceFile();
    const { line } = source.getLineAndCharacterOfPosition(node.getStart());
    const where = `${source.fileName}:${line + 1}`;
    if (ts.isPropertyAccessExpression(node)) {
      const type = checker.getApparentType(
        checker.getTypeAtLocation(node.expression).getNonNullableType(),
      );
      const member = node.name.text;
      const paths = [...namesOf(type), node.expression.getText()].flatMap((owner) => [
        `api.${owner}.${member}`,
        `api.${owner}.${member}_static`,
        `javascript.builtins.${owner}.${member}`,
      ]);
      check(where, ...paths);
    } else if (ts.isIdentifier(node) && !ts.isPropertyAccessExpression(node.parent)) {
      const declared = checker.getSymbolAtLocation(node)?.valueDeclaration?.getSourceFile();
      if (declared && program.isSourceFileDefaultLibrary(declared)) {
        check(where, `api.${node.text}`, `api.Window.${node.text}`);
      }
    } else if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text)) {
      check(where, "javascript.regular_expressions.lookbehind_assertion");
    } else if (ts.isStringLiteral(node)) {
      for (const [, name] of node.text.matchAll(/:(has|popover-open)\b/g))
        check(where, `css.selectors.${name}`);
    }
    ts.forEachChild(node, visit);
  }
  for (const source of program.getSourceFiles()) {
    if (!source.isDeclarationFile) visit(source);
  }
}

/** @type {(folder: string) => string[]} */
const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((each) =>
    each.isDirectory() ? filesIn(join(folder, each.name)) : join(folder, each.name),
  );

const files = filesIn(process.argv[2]);
files.filter((file) => file.endsWith(".css")).forEach(checkStyles);
checkScripts(files.filter((file) => file.endsWith(".js")));
console.log(problems.join("\n") || "Every style and script is within the floor.");
process.exitCode = Number(problems.length > 0);
