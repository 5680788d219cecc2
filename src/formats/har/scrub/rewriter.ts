import { LosslessNumber, parse, stringify } from 'lossless-json';
import { gameFrameAt } from '../../../sites/game-frames.ts';
import { isImpersonal, namesPeople } from '../../../sites/toolkit/programming-terms.ts';
import type { Step } from '../traffic.ts';
import { rewriteBinary } from './binary.ts';
import { isTerm, type Part, type PartNames, type Treatment } from './parts.ts';
import type { Recorded } from './recorded.ts';
import { UNREAD } from './trace.ts';

export interface Context {
  names: PartNames;
  recorded: Recorded;
  /** In lower case. No treatment keeps one. */
  liveSeeds: string[];
}

/** Socket.IO and Next.js put a number before their JSON. */
const JSON_TEXT = /^(\s*(?:\d{1,12}(?::|\/[\w/-]{0,40},\d{0,12})?)?)([[{].*)$/s;
/** A numbered message with fields between commas, such as `64,low,8,0.1`. */
const FIELDS = /^\d{1,3},.*\s*$/;
/** One of several that a frame holds, each on its line. */
const MESSAGE = /^(\d{1,3}(,.*)?|\{.*\})$/;
const FORM = /^[\w.%[\]-]+=\S*$/;
const ONE_WORD = /^[\w+/=.:@%-]*$/;
/** `key: "value",` or else a word. What lies between these is punctuation. */
const PAIR_OR_WORD =
  /([a-z_]\w*)(["']?\s*[:=]\s*)(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|([\w.+-]+))([,;&]?)|[^\s!-/:-@[-^`{-~]+ ?/gi;
/** A list at the top holds a call's arguments, each with a meaning of its own. */
const MAX_ARGUMENTS = 8;
const MAX_FIELDS = 32;
const MAX_DEPTH = 64;

function readJson(text: string): unknown {
  try {
    return parse(text, null, { onDuplicateKey: ({ newValue }) => newValue });
  } catch {
    return undefined;
  }
}

/** Takes a step apart, asks how to treat each part, and puts together what is left. Undefined means that nothing is. */
export class Rewriter {
  /** How many parts have been left in, so a container can tell whether it holds any. */
  #left = 0;

  constructor(
    private readonly context: Context,
    private readonly treat: (part: Part) => Treatment,
  ) {}

  step<S extends Step>(step: S, kind: string): S | undefined {
    const { origin, pathname } = new URL(step.page);
    // A provider's page is a site's only by its path.
    const page = gameFrameAt(step.page)?.page ?? origin + this.#path(pathname, `${step.site} page`).path;
    const before = this.#left;
    const where = `${kind} ${step.site} ${step.host}`;
    if (step.type === 'frame') {
      const place = `${where} ${step.sent ? 'sent' : 'received'}`;
      const data = step.binary ? rewriteBinary(step.data, place, this) : this.#text(step.data, place, '', 0);
      return data ? { ...step, page, data } : undefined;
    }
    const url = new URL(step.url);
    const { path, place } = this.#path(url.pathname, `${where} ${step.method}`);
    const query = this.#form(url.search.slice(1), `${place} query`);
    const request = FORM.test(step.request)
      ? this.#form(step.request, `${place} request`)
      : this.#text(step.request, `${place} request`, '', 0);
    const body = this.#text(step.body, `${place} reply`, '', 0);
    if (!this.holds(`${place} ${step.status} ${step.lost}`, before)) return undefined;
    return {
      ...step,
      page,
      url: url.origin + path + (query ? `?${query}` : ''),
      request: request ?? '',
      body: body ?? '',
    };
  }

  /** To be taken before a container's contents, and given to `holds` after. */
  get mark(): number {
    return this.#left;
  }

  /** Whether a container stays: for what it holds, or for its own sake. */
  holds(place: string, mark: number): boolean {
    return this.stays({ name: place }) || this.#left > mark;
  }

  /** For a part that is kept as it is or not at all. */
  stays(part: Part): boolean {
    const stays = this.treat(part) === 'keep';
    if (stays) this.#left++;
    return stays;
  }

  /** A text or a number that is not taken apart. */
  value(value: string, place: string, key: string, isNumber = false): string | undefined {
    const { names, recorded, liveSeeds } = this.context;
    if (liveSeeds.some((seed) => value.toLowerCase().includes(seed))) return undefined;
    const treatment = this.treat({
      ...names.ofValue(place, key, value, isNumber),
      isUnread: place.startsWith(UNREAD) && isTerm(key),
    });
    if (treatment === 'drop') return undefined;
    this.#left++;
    if (treatment === 'blank') return isNumber ? '0' : '';
    return treatment === 'keep' ? value : recorded.standIn(value);
  }

  /** A text that may hold JSON, a sentence or a query. */
  text(text: string, place: string, key: string, depth: number): string | undefined {
    const { recorded } = this.context;
    const isWhole = ONE_WORD.test(text) || recorded.hasText(text) || recorded.hasId(text);
    return isWhole ? this.value(text, place, key) : this.#text(text, place, key, depth);
  }

  #text(text: string, place: string, key: string, depth: number): string | undefined {
    if (depth > MAX_DEPTH) return undefined;
    const messages = depth === 0 ? text.split('\r\n').filter(Boolean) : [];
    if (messages.length > 1 && messages.every((message) => MESSAGE.test(message)))
      return (
        messages.flatMap((message) => this.#text(message, place, key, depth) ?? []).join('\r\n') || undefined
      );
    const [, prefix = '', rest] = JSON_TEXT.exec(text) ?? [];
    const json = rest === undefined ? undefined : readJson(rest);
    if (json !== undefined) {
      const left = this.#json(json, `${place} json`, key, depth + 1, true);
      return left === undefined ? undefined : prefix + stringify(left);
    }
    if (depth === 0 && FIELDS.test(text)) return this.#fields(text.trimEnd(), place);
    const mark = this.mark;
    const left = /^\d+:.*\n/.test(text)
      ? text
          .split('\n')
          .map((line, at) => this.#text(line, `${place} line ${Math.min(at, MAX_ARGUMENTS)}`, key, depth + 1))
          .join('\n')
      : this.#words(text, place, depth);
    return this.holds(`${place} words`, mark) ? left : undefined;
  }

  /** Each field has its meaning by its place, so a balance can go while the stake beside it stays. */
  #fields(message: string, start: string): string | undefined {
    const [number = '', ...fields] = message.split(',');
    const place = `${start} message ${number}`;
    const mark = this.mark;
    const left = fields.map(
      (field, at) => this.text(field, `${place},${Math.min(at, MAX_FIELDS)}`, '', 1) ?? '',
    );
    return this.holds(place, mark) ? [number, ...left].join() : undefined;
  }

  #words(text: string, place: string, depth: number): string {
    const { names } = this.context;
    return text.replace(PAIR_OR_WORD, (word: string, ...groups: (string | undefined)[]) => {
      const [key, sign, double, single, bare, end] = groups;
      if (key === undefined)
        return this.value(word.trim(), place, '')?.concat(word.endsWith(' ') ? ' ' : '') ?? '';
      const quote = bare !== undefined ? '' : single !== undefined ? "'" : '"';
      const value = this.text(double ?? single ?? bare ?? '', names.below(place, key), key, depth + 1);
      return value === undefined ? '' : key + sign + quote + value + quote + end;
    });
  }

  #json(json: unknown, place: string, key: string, depth: number, isTop = false): unknown {
    if (depth > MAX_DEPTH) return undefined;
    if (typeof json === 'string') return this.text(json, place, key, depth);
    if (json instanceof LosslessNumber) {
      const digits = this.value(json.value, place, key, true);
      return digits === undefined ? undefined : new LosslessNumber(digits);
    }
    if (typeof json !== 'object' || json === null)
      return this.stays({ name: `${place} ${json}` }) ? json : undefined;
    const mark = this.mark;
    if (Array.isArray(json)) {
      const placeOf = (item: unknown, at: number) =>
        isTop ? Math.min(at, MAX_ARGUMENTS) : this.#isPlayers(item) ? 'own' : '';
      const items = json.map((item, at) =>
        this.#json(item, `${place}[${placeOf(item, at)}]`, key, depth + 1),
      );
      return this.holds(place, mark) ? items.filter((item) => item !== undefined) : undefined;
    }
    const fields = Object.entries(json).flatMap(([name, inner]) => {
      const below = this.context.names.below(place, name);
      const left = this.#json(inner, below, name, depth + 1);
      return left === undefined ? [] : [[this.#name(name, below, isTerm(name) && !namesPeople(key)), left]];
    });
    return this.holds(place, mark) ? Object.fromEntries(fields) : undefined;
  }

  /** In a list of everybody's bets, the player's own is a part by itself, so that the others can go. */
  #isPlayers(item: unknown): boolean {
    const id = Object(item).id;
    return id !== undefined && this.context.recorded.hasId(String(id));
  }

  /** A key stays with its value, so one that may be somebody's name can only be exchanged. */
  #name(name: string, place: string, isHarmless: boolean): string {
    const { recorded } = this.context;
    const part: Part = { name: `${place} key`, standIns: recorded.hasId(name) ? 'recorded-id' : 'other' };
    return isHarmless || this.treat(part) === 'keep' ? name : recorded.standIn(name);
  }

  #form(form: string, place: string): string | undefined {
    const fields = [...new URLSearchParams(form)].flatMap(([name, value]) => {
      const below = this.context.names.below(place, name);
      const left = this.text(value, below, name, 0);
      return left === undefined ? [] : [[this.#name(name, below, isTerm(name)), left]];
    });
    return fields.length > 0 ? new URLSearchParams(fields).toString() : undefined;
  }

  #path(pathname: string, start: string): { path: string; place: string } {
    let place = start;
    const segments = pathname.split('/').map((segment, at, all) => {
      place = this.context.names.below(place, segment);
      return isImpersonal(segment, all[at - 1])
        ? segment
        : this.value(segment, place, /\d/.test(segment) ? 'id' : '') || 'x';
    });
    return { path: segments.join('/'), place };
  }
}
