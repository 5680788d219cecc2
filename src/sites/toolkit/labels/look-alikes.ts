import { fieldNamedBy } from './fields.ts';
import { type Label, labelAt } from './find-labels.ts';
import { closest } from './flat-tree.ts';
import { HEADING } from './sections.ts';

/** Written as a seed is, and as a caption is not. */
const looksTyped = (node: Node | undefined) => /^[a-z\d]|^\S*[\d_]\S*$/.test(node?.textContent?.trim() ?? '');

/** Whether a text such as `myClientSeed` stands where a client seed's label has its value. */
function isSeed(text: Label, labels: Label[]): boolean {
  if (text.inline || closest(text.node, `label,dt,th,input,textarea,${HEADING}`)) return false;
  const isAboutClient = text.subject === 'clientSeed';
  const isTyped = looksTyped(text.node);
  const isCode = text.element.closest('code,dd');
  if (!isTyped && !isCode) return false;
  const others = labels.filter((label) => label !== text);
  const isNamed = others.some(
    (label) =>
      label.subject === 'clientSeed' &&
      label.element !== text.element &&
      // Where the captions look typed too, only the markup tells a value from the next caption.
      (!looksTyped(label.node) || (isCode && !label.element.closest('code,dd'))) &&
      fieldNamedBy(label, others)?.element === text.element,
  );
  return isNamed && ((isTyped && isAboutClient) || !fieldNamedBy(text, labels));
}

/** A player may choose any client seed, even one that reads as a label or as a part of its own ("new"). */
export function withoutSeeds(found: Label[]): Label[] {
  const labels = found.filter((label) => !isSeed(label, found));
  return labels.map((label) => {
    const last = label.parts.at(-1);
    const mayBeSeed = last !== label.node && looksTyped(last) && !/^(SMALL|SUP)$/.test(last?.nodeName ?? '');
    const tookSeed = label.subject === 'clientSeed' && mayBeSeed && !fieldNamedBy(label, labels);
    return (tookSeed && labelAt(label.node, false)) || label;
  });
}
