import './working.css';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { isHashChainGame } from '../../core/games/catalogue.ts';
import { HASH_NAMES } from '../../core/schemes/digest-formula.ts';
import type { DigestStep, HashCheck, Working as Steps } from '../../core/schemes/working.ts';
import { formatList } from '../../words/list.ts';
import { dealWords } from '../../words/method-options.ts';
import { plural, t } from '../../words/t.ts';
import { Icon } from './icon.tsx';
import { DrawsTable } from './working-draws.tsx';

/** A long bonus has hundreds, so the rest are folded away. */
const OPEN_DIGESTS = 3;

function Fact({ label, value }: { label: string; value: string }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <code>{value}</code>
      </dd>
    </div>
  );
}

function HashStep({ check: { hash, of, computed, given, fits } }: { check: HashCheck }) {
  return (
    <li class="stack tight">
      <h3>{t(given === undefined ? 'workingHashAlone' : 'workingHash')}</h3>
      <p class="muted">{t(of === 'text' ? 'workingHashOfText' : 'workingHashOfBytes', HASH_NAMES[hash])}</p>
      <dl class="facts">
        {computed !== undefined && <Fact label={t('workingComputed')} value={computed} />}
        {given !== undefined && <Fact label={t('workingPromised')} value={given} />}
      </dl>
      {computed === undefined && <p>{t('workingNotHex')}</p>}
      {computed !== undefined && given === undefined && <p>{t('workingNoHash')}</p>}
      {fits !== undefined && (
        <p class={`working-result tone-${fits ? 'match' : 'mismatch'}`}>
          <Icon name={fits ? 'match' : 'mismatch'} />
          {t(fits ? 'workingHashFits' : 'workingHashDiffers')}
        </p>
      )}
    </li>
  );
}

function Digest({
  step: { hash, key, hexKey, message, hexMessage, digest },
  number,
}: {
  step: DigestStep;
  number?: number;
}) {
  // A beacon that is read as text is mostly U+FFFD.
  const isUnprintable = message.includes('\uFFFD');
  const name = key === undefined ? HASH_NAMES[hash] : `HMAC-${hash.toUpperCase()}`;
  return (
    <dl class="facts working-digest">
      {key !== undefined && <Fact label={t(hexKey ? 'workingHexKey' : 'workingKey')} value={key} />}
      <Fact
        label={t(hexMessage || isUnprintable ? 'workingHexMessage' : 'workingMessage')}
        value={isUnprintable ? bytesToHex(utf8ToBytes(message)) : message}
      />
      <Fact label={number === undefined ? name : t('workingNumbered', number, name)} value={digest} />
    </dl>
  );
}

function DealSteps({
  game,
  isOnChain,
  working: { spec, digests, draws, sorts, tiles, outcome },
}: {
  game: string;
  isOnChain: boolean;
  working: Steps;
}) {
  const listed = digests.map((step, at) => (
    <Digest key={step.digest} step={step} number={digests.length > 1 ? at + 1 : undefined} />
  ));
  const folded = listed.length > OPEN_DIGESTS + 1 ? listed.splice(OPEN_DIGESTS) : [];
  const how = dealWords(game, spec);
  return (
    <>
      <li class="stack tight">
        <h3>{t(isOnChain ? 'workingChainDigest' : 'workingDigest')}</h3>
        <p class="muted">{t(isOnChain ? 'workingChainDigestText' : 'workingDigestText')}</p>
        {listed}
        {folded.length > 0 && (
          <details>
            <summary>{plural('workingMoreDigests', folded.length)}</summary>
            <div class="stack tight">{folded}</div>
          </details>
        )}
      </li>
      <li class="stack tight">
        <h3>{t('workingDraws')}</h3>
        {how && <p>{how}</p>}
        {draws.length > 0 && (
          <DrawsTable draws={draws} outcome={outcome} severalDigests={digests.length > 1} />
        )}
        {sorts.length > 0 && (
          <dl class="facts">
            {sorts.map(({ digest, order }) => (
              <Fact key={digest} label={t('workingSorted', digest + 1)} value={order.join(' ')} />
            ))}
          </dl>
        )}
        {tiles.length > 0 && (
          <p>
            {t(
              outcome.mines ? 'workingMines' : 'workingDrawn',
              formatList(tiles.map(({ tile, row, column }) => t('workingPlace', tile, row, column))),
            )}
          </p>
        )}
      </li>
    </>
  );
}

interface Props {
  game?: string;
  hash?: HashCheck | undefined;
  working?: Steps | undefined;
}

/** Every step from the seeds to the outcome, as `explainRound` gives them. Its headings are `h3`. */
export function Working({ game = '', hash, working }: Props) {
  return (
    <ol class="working plain-list">
      {hash && <HashStep check={hash} />}
      {working && <DealSteps game={game} isOnChain={!hash && isHashChainGame(game)} working={working} />}
    </ol>
  );
}
