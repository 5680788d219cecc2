import './guide-pictures.css';
import type { ComponentChildren } from 'preact';
import { t } from '../../words/t.ts';

/** A sketch of a casino's tab. It copies no real site, and the words beside it say the same. */
function Window({ children }: { children: ComponentChildren }) {
  return (
    <svg class="guide" viewBox="0 0 280 160" aria-hidden="true">
      <rect class="guide-frame" x="0.5" y="0.5" width="279" height="159" rx="10" />
      <path class="guide-line" d="M1 30h278" />
      <path class="guide-glyph" d="M25 16a5 5 0 1 1-1.6-3.7L25 14m0-3.5V14h-3.5" />
      <rect class="guide-fill" x="40" y="9" width="196" height="13" rx="6.5" />
      <path class="guide-eye" d="M249 15.5c4-7 14-7 18 0-4 7-14 7-18 0z" />
      <circle class="guide-paper" cx="258" cy="15.5" r="2.5" />
      {children}
    </svg>
  );
}

function Game({ opened = [] }: { opened?: number[] }) {
  return (
    <>
      <rect class="guide-fill" x="14" y="44" width="70" height="14" rx="4" />
      <rect class="guide-fill" x="14" y="64" width="70" height="14" rx="4" />
      <rect class="guide-strong" x="14" y="88" width="70" height="18" rx="4" />
      {Array.from({ length: 16 }, (_, tile) => (
        <rect
          key={tile}
          class={opened.includes(tile) ? 'guide-eye' : 'guide-fill'}
          x={126 + (tile % 4) * 23}
          y={42 + Math.floor(tile / 4) * 23}
          width="19"
          height="19"
          rx="4"
        />
      ))}
    </>
  );
}

const Pointer = ({ x, y }: { x: number; y: number }) => (
  <path class="guide-pointer" d={`M${x} ${y}v16l4.5-4 3 6.5 3-1.5-3-6.5h6z`} />
);

export function ReloadPicture() {
  return (
    <Window>
      <Game />
      <circle class="guide-ring" cx="20" cy="15.5" r="11.5" />
      <Pointer x={26} y={22} />
    </Window>
  );
}

/** The Fairness window, with the part that matters ringed. */
export function FairnessPicture({ ringed }: { ringed: 'hash' | 'client-seed' | 'server-seed' }) {
  const revealed = ringed === 'server-seed';
  const changing = ringed === 'client-seed';
  return (
    <Window>
      <path class="guide-fill" d="M1 31h278v118.5a9.5 9.5 0 0 1-9.5 9.5h-259a9.5 9.5 0 0 1-9.5-9.5z" />
      <rect class="guide-frame" x="36" y="38" width="208" height="114" rx="8" />
      <text class="guide-title" x="48" y="55">
        {t('guideFairness')}
      </text>
      <text x="48" y="71.5">
        {t(revealed ? 'commonServerSeed' : 'commonServerSeedHash')}
      </text>
      <rect class="guide-fill" x="48" y="78" width="184" height="20" rx="4" />
      <text class="guide-code" x="54" y="91.5">
        {revealed ? '8c1d77e0b5a2…39f4' : 'f07f03b13020…a59a'}
      </text>
      <text x="48" y="113.5">
        {t('commonClientSeed')}
      </text>
      <rect class="guide-fill" x="48" y="120" width={changing ? 124 : 184} height="20" rx="4" />
      <text class="guide-code" x="54" y="133.5">
        {t('guideOwnSeed')}
      </text>
      {changing && (
        <>
          <rect class="guide-eye" x="177" y="120" width="55" height="20" rx="4" />
          <text class="guide-button" x="204.5" y="133.5">
            {t('guideChange')}
          </text>
        </>
      )}
      <rect class="guide-ring" x="45.5" y={changing ? 117.5 : 75.5} width="189" height="25" rx="6" />
      {changing && <Pointer x={224} y={133} />}
    </Window>
  );
}

export function PlayPicture() {
  return (
    <Window>
      <Game opened={[1, 6, 12]} />
      <circle class="guide-ring" cx="258" cy="15.5" r="12.5" />
      <Pointer x={184} y={76} />
    </Window>
  );
}
