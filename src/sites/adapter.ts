import type { Fact, FactOf } from '../core/observation.ts';
import type { SeedPanel } from './toolkit/labels/read-labels.ts';

/**
 * Which traffic leaves the page's world. It is data because it crosses into that world: each pattern is
 * the source of a case-insensitive regular expression.
 */
export interface TrafficFilter {
  http: {
    /** Tested on the path. The first rule that fits applies. */
    path: string;
    /** If given, a reply passes only when it or its request contains this. */
    mentions?: string;
  }[];
  /** Tested on each text frame of a WebSocket. Without it none passes. */
  textFrames?: string;
  /**
   * These text frames pass too: when the page sends them, and for 15 s after it has sent one or made a POST.
   * The key cannot change, because an open tab's tap outlives an update.
   */
  talkFrames?: string;
  /** Tested on the first 64 bytes of each binary frame, one character a byte. Without it none passes. */
  binaryFrames?: string;
}

/**
 * The frames that a busy game sends to everyone, such as ticks and other players' bets. They are told by their start
 * and stay in the page, unless they hold something of the player's. An older tap knows nothing of this, so an adapter
 * must do without them.
 */
export interface Crowd {
  /** Tested on the first 200 characters of a text frame, or 64 bytes of a binary one. */
  frames: string;
  /** Such as the player's id, or a bet's. In a binary frame it must lie within those bytes. */
  own: string[];
}

export interface HttpRequest {
  method: string;
  url: URL;
  /** Empty if there was none, or it was not text. */
  body: string;
}

export interface Exchange {
  request: HttpRequest;
  status: number;
  /** Empty if the reply was too large to read. */
  body: string;
  /** When the reply came, in milliseconds since 1970. */
  at: number;
}

export interface Frame {
  /** Tells this document's sockets apart. */
  socket: number;
  direction: 'sent' | 'received';
  data: string | Uint8Array;
  /** Milliseconds since 1970. An adapter reads no clock, since its traffic may be replayed from a HAR. */
  at: number;
}

/** A bet, or a later step of one, as requested. It is recorded by itself only if no round answers it. */
export type SentBet = Omit<FactOf<'unanswered'>, 'kind' | 'answer'>;

/** A change of seeds as requested. It is recorded by itself only if it is neither answered nor refused. */
export interface SentRotation {
  rotates: true;
  sentClientSeed?: string;
  scope?: string;
}

export type Action = SentBet | SentRotation;

export interface AdapterOutput {
  seen?: Fact[];
  /** Strings that may be a server seed. The background keeps those that hash to a commitment. */
  candidates?: string[];
}

export interface ExchangeOutput extends AdapterOutput {
  /** The site said that it did not do what was asked. Without this, a server error leaves that open. */
  refused?: boolean;
}

export interface FrameOutput extends ExchangeOutput {
  /** The frame is a request, to be answered on its socket under this key. */
  asks?: { key: string; action?: Action };
  /** The frame answers the request with this key. */
  answers?: string;
}

export interface MarkupView {
  document: Document;
  url: URL;
  /** What the label reader finds on screen now. */
  panel: SeedPanel;
  /** What has newly become stable in that panel. It is what gets recorded for an adapter without `markup`. */
  labelled: AdapterOutput;
}

/** Turns one document's traffic and markup into facts. It may keep state, and does no I/O. */
export interface Adapter {
  /** Raised when the same traffic would be recorded differently. */
  version: number;
  filter: TrafficFilter;
  /** Read after each reply and frame. */
  readonly crowd?: Crowd;
  /** Tells the page's address where `markup` never will: before the traffic of a HAR, and whenever it changes. */
  visit?(url: URL): void;
  /** Called once for each request as it is sent. Gives the bet, step or rotation that it asks for. */
  sent?(request: HttpRequest): Action | undefined;
  /** A round that answers a request says in `sent` what that asked for. */
  traffic(exchange: Exchange): ExchangeOutput;
  /** Where one text frame may hold several messages: each is then given to `frame` by itself. */
  messagesIn?(text: string): string[];
  frame?(frame: Frame): FrameOutput;
  /** Corrects what the label reader found, before it is recorded. */
  amendPanel?(panel: SeedPanel, document: Document): SeedPanel;
  /** Called about ten times a second, and before requests. Gives only what is new. */
  markup?(view: MarkupView): AdapterOutput;
  /** Whether the page is a game that is not checked, such as slots or a live table. */
  isUncheckedGame?(url: URL): boolean;
}
