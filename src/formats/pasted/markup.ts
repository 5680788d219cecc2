// What a forum, a chat or a page puts around a value. A Markdown library would also take marks out of the middle of
// a seed such as `a_b_c`, so only those that enclose whole words go.
import { decodeHTMLStrict } from 'entities/decode';

const TAGS =
  'a|b|i|u|s|em|strong|code|pre|tt|kbd|span|font|label|button|color|size|url|quote|spoiler|list|center';
const BLOCK_TAGS = 'br|p|div|li|ul|ol|tr|table|tbody|thead|dl|dt|dd|h[1-6]|blockquote|\\*';
const tag = (names: string) =>
  new RegExp(`<\\/?(?:${names})(?:[ /][^<>]*)?>|\\[\\/?(?:${names})(?:[ =][^[\\]]*)?\\]`, 'gi');

const EMPHASIS =
  /(?<![^\s([:=|>"'“])(\*{1,3}|_{1,3}|`{1,3}|~~|\|\|)(?![\s*])(.{1,2000}?)(?<![\s*])\1(?:(?<=:[*_]+)|(?![^\s)\].,:;!?|"'”]))/g;
const TIME = '(?:\\d{1,4}[./-]\\d\\d?(?:[./-]\\d{1,4})?,? )?\\d\\d?:\\d\\d(?::\\d\\d)?(?:\\s?[ap]m)?';
/** `[14:01] bob:`, `14/03/2026, 14:01 - Bob:` or `[14:01] <bob>`. A label after the time is no speaker. */
const SPEAKER = new RegExp(
  `^(?:\\[${TIME}(?:, [\\d./-]+)?\\]|${TIME}(?: -)?) (?:<[^<>\\n]+> |(?![^:\\n]*(?:seed|hash|nonce|roll|result))[^:\\n]{1,30}: )?`,
  'gim',
);
const COPY =
  '(?:(?:content_|(?:click|tap) to )?cop(?:y|ied)(?: to clipboard| seed| hash)?!?|копировать|copiar|kopieren|kopyala|コピー|复制|📋|⧉)';

const STEPS: [RegExp, string][] = [
  [/\r\n?|[\u2028\u2029]/g, '\n'],
  [/\p{Cf}/gu, ''],
  // A long run of spaces or marks says no more than a short one, and would slow every later pattern.
  [/([^\p{L}\p{N}\n]{20})[^\p{L}\p{N}\n]+([^\p{L}\p{N}\n]{20})/gu, '$1$2'],
  [/<a\s[^<>]*href=["']?([^"'\s<>]+)[^<>]*>/gi, ' $1 '],
  [/\[url=["']?([^"'\s[\]]+)["']?\]/gi, ' $1 '],
  [/\[\/url\]|<\/a>|(?=<button)/gi, ' '],
  [/\[([^[\]\n]*)\]\((\S+)\)/g, '$1 $2 '],
  [/<(https?:[^\s<>|]+)\|[^<>]*>/g, ' $1 '],
  [tag('t[dh]'), '\t'],
  [tag(BLOCK_TAGS), '\n'],
  [tag(TAGS), ''],
  [/^[ \t]*(?:```\w*|[-=|:+* \t]*---[-=|:+* \t]*)$/gm, ''],
  [/^[ \t]*(?:>[> ]*|#{1,6} +|[-*+•] +|\d\d?[.)] +(?=\D))+/gm, ''],
  [SPEAKER, ''],
];

const withoutEmphasis = (text: string): string =>
  text.replace(EMPHASIS, (_, mark: string, inside: string) =>
    mark.startsWith('`') ? inside : withoutEmphasis(inside),
  );

/** Other buttons and ticks after a value. Only with their capital, as a client seed may well end in `change`. */
const TRAILING = /(?<=\S)(?: +(?:Edit|Change|Randomi[sz]e|Verify|[✅✔☑❌]\ufe0f?))+ *$/gmu;

function withoutCopyButtons(text: string): string {
  const parted = text
    .replace(TRAILING, '')
    .replace(
      new RegExp(
        `(?:^|[ \\u00a0\\t])[([]?${COPY}[)\\]]?(?=[ \\t]*$|\\t| [|,]|, | (?:server|client|nonce|hash|roll|result))`,
        'gim',
      ),
      '',
    );
  // `MyCopy` may be a client seed, unless the page also joins its button to a hash.
  return /[\da-f]{32}Copy\b/.test(text) ? parted.replace(/Copy$/gm, '') : parted;
}

/** A hash that a narrow window broke in two. */
const withWholeHashes = (text: string): string =>
  text.replace(/\b([\da-f]{20,63})\n([\da-f]{1,44})$/gim, (both, head: string, tail: string) =>
    head.length + tail.length === 64 ? head + tail : both,
  );

/** The text as its reader saw it, less the speakers and the buttons, with each link's address in the open. */
export function withoutMarkup(pasted: string): string {
  const decoded = decodeHTMLStrict(pasted.replace(/&(?:amp;)+/g, '&'));
  const plain = STEPS.reduce((text, [pattern, stead]) => text.replace(pattern, stead), decoded);
  return withWholeHashes(withoutCopyButtons(withoutEmphasis(plain).replace(/\\([_*#&~])/g, '$1')));
}

const ENCLOSED = /^(?:"(.*)"|'(.*)'|[“„](.*)[”“]|‘(.*)’|«(.*)»|\((.*)\)|\[([^[\]]*)\]|<(.*)>|「(.*)」)$/;

/** A value without the sentence around it: `"elm3x9",` is `elm3x9`. What quotes enclose is taken exactly. */
export function bareValue(text: string): string {
  const value = text.trim().replace(/(?:\s+(?:and|with)|\s*[,;|，。]|\s+[-–—/·]|(?<![.\s])\.)+$/, '');
  const enclosed = ENCLOSED.exec(value)
    ?.slice(1)
    .find((inside) => inside !== undefined);
  // The end of a bracket or a quotation that began before the label.
  return enclosed ?? value.replace(/(?<=^[^("“]+)[)"”]$/, '');
}
