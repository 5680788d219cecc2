/** What a web page or a chat adds to copied text, and no eye tells from a space or from nothing. */
const INVISIBLE = /(?! )[\p{Z}\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;

/** The code point of the first. */
export const invisibleIn = (text: string): number | undefined => text.match(INVISIBLE)?.[0]?.codePointAt(0);

export const withoutInvisible = (text: string): string => text.replace(INVISIBLE, '').trim();

/** The text as someone would type it from the screen: a no-break space between words becomes a space. */
export const asSeen = (text: string): string => withoutInvisible(text.replace(/\p{Zs}/gu, ' '));
