// A game's bundler cannot shorten the name of a property, so the build does that for some that never
// leave the package: those of two or more words in an add-on, or in a type that is tagged `@shorten`.
// A name stays if any other type declares it, or if it is also a string. An engine's objects have no
// types here, so do not give such a member a name that is read from them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.mjs';

/**
 * For esbuild. All bundles of a build must have the same.
 * @returns {Promise<import('esbuild').BuildOptions>}
 */
export async function shortNames() {
  const { default: ts } = await import('typescript');
  /** @type {Set<string>} */
  const inner = new Set();
  /** @type {Set<string>} */
  const kept = new Set();
  /** @type {(node: import('typescript').Node, isInner: boolean) => void} */
  const visit = (node, isInner) => {
    if (ts.isStringLiteralLike(node)) kept.add(node.text);
    const isMember =
      ts.isClassElement(node) ||
      ts.isTypeElement(node) ||
      ts.isEnumMember(node) ||
      ts.isParameterPropertyDeclaration(node, node.parent) ||
      (isInner && ts.isShorthandPropertyAssignment(node) && isAddOn(node.parent.parent));
    if (isMember && node.name) (isInner ? inner : kept).add(node.name.getText());
    const isTagged = ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'shorten');
    node.forEachChild((child) => visit(child, isInner || isTagged || isAddOn(node)));
  };
  /** @param {import('typescript').Node} node */
  const isAddOn = (node) => ts.isVariableDeclaration(node) && node.name.getText() === 'addOn';
  for (const file of sources())
    visit(
      ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true),
      false,
    );

  const names = [...inner].filter((name) => /^[a-z]+[A-Z]/.test(name) && !kept.has(name)).sort();
  return {
    mangleProps: new RegExp(`^(${names.join('|')})$`),
    mangleCache: Object.fromEntries(names.map((name, i) => [name, shortName(i)])),
  };
}

function sources() {
  return ['src', 'figure'].flatMap((name) => {
    const folder = join(root, 'web', name);
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    return files.filter((file) => file.endsWith('.ts')).map((file) => join(folder, file));
  });
}

/** @param {number} index Gives A to Z, then A1 to Z1, and so on. No other property has such a name. */
function shortName(index) {
  return String.fromCharCode(65 + (index % 26)) + (Math.floor(index / 26) || '');
}
