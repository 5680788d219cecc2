const BLANK = /^(?:[-–—?.…_\s]*|#?n\/?a|null|nil|none|nan|undefined|tb[ad]|false|no|x{3,})$/i;
const MASKED = /[•●∙·◦▪■█*]{3}|^[•●*]+$|\p{Extended_Pictographic}/u;
const SHORTENED = /…|\.{3}|^[\da-f]+(?:\.\.|x{3,})[\da-f]*$/i;
const NOTICE =
  /\b(?:(?:un|not[ _-]?(?:yet[ _-]?)?)(?:reveal|disclos|avail|known|shown|rotat)\w*|hidden|pending|locked|masked|redacted|concealed|encrypted|rotat(?:e|ed|ing|ion)|(?:to|be|is) reveal(?:ed)?|revealed (?:after|on|when|once|later)|unhash|waiting|in use|not yet|active|^(?:hashed|reveal|show|current(?: seed| pair)?)$|change (?:\w+ )?seeds?)\b/i;
/** "Not revealed" and "hidden" as casinos say them in their other main languages. */
const FOREIGN_NOTICE =
  /^(?:noch |aún |todavía |ainda |pas encore |ещ[её] )?(?:nicht|no|não|non|pas|не)\s|ocult[oa]|verborgen|versteckt|masqué|скрыт|gizli|^未|非公開/i;

/**
 * Whether a text stands where a server seed or its hash would be, and is none: `Not revealed`, `••••`, or one that was
 * shortened for display, as `93f5…d333`. Its round waits. A player may choose any client seed, so ask this of no other.
 */
export function isSeedPlaceholder(text: string): boolean {
  if (/^[\da-f]+$/i.test(text)) return false;
  const bare = text.trim().replace(/^[([<]|[)\]>]$/g, '');
  return (
    BLANK.test(bare) ||
    MASKED.test(bare) ||
    SHORTENED.test(bare) ||
    (!/\d/.test(bare) && (NOTICE.test(bare) || FOREIGN_NOTICE.test(bare)))
  );
}

/** A hex seed of 64 digits that lost a few when it was copied. */
export const isCutSeed = (text = ''): boolean => text.length < 64 && /^[\da-f]{58,}$/i.test(text);
