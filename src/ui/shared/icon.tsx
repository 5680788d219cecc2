const RING = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z';

/** Each verdict has a shape of its own, so that none depends on colour. */
const PATHS = {
  match: `${RING}M8 12.3l2.8 2.8L16 9.5`,
  mismatch: 'M8.3 3h7.4L21 8.3v7.4L15.7 21H8.3L3 15.7V8.3zM9.2 9.2l5.6 5.6m0-5.6-5.6 5.6',
  warning: 'M10.3 4.5a2 2 0 0 1 3.4 0l7.4 12.8a2 2 0 0 1-1.7 3H4.6a2 2 0 0 1-1.7-3zM12 9.5v4m0 3.2v.1',
  waiting: `${RING}M12 7.5V12l3 2`,
  incomplete: `${RING}M9.6 9.6a2.5 2.5 0 1 1 3.6 2.3c-.8.4-1.2.9-1.2 1.7m0 3v.1`,
  info: `${RING}M12 11v5.5m0-8.8v.1`,
  recording: `${RING}M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6zm0 2a1 1 0 1 0 0 2 1 1 0 0 0 0-2z`,
  pause: `${RING}M10 9v6m4-6v6`,
  check: 'M5 12.5l4.5 4.5L19 7.5',
  copy: 'M10 9h9a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1v-9a1 1 0 0 1 1-1zM5 15a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1h9a1 1 0 0 1 1 1',
  download: 'M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 20h14',
  upload: 'M12 15V4M7.5 8.5 12 4l4.5 4.5M5 20h14',
  search: 'M11 4.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM16 16l4 4',
  settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z',
  log: 'M9 6h11M9 12h11M9 18h11M4.5 6h.1m-.1 6h.1m-.1 6h.1',
  verifier: 'M10 4 8 20m8-16-2 16M5 9h15M4 15h15',
  back: 'M14.5 6l-6 6 6 6',
  next: 'M9.5 6l6 6-6 6',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5',
  reload: 'M19.5 12a7.5 7.5 0 1 1-2.4-5.5L19.5 9m0-4.5V9H15',
  lock: 'M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11',
  mine: 'M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10zM12 3.5V7m0 10v3.5M3.5 12H7m10 0h3.5M6 6l2.4 2.4m7.2 7.2L18 18M18 6l-2.4 2.4m-7.2 7.2L6 18',
  gem: 'M7.5 5h9L21 10l-9 10-9-10zM3 10h18M9.5 10 12 19l2.5-9',
  heads: `${RING}M9.5 8.5v7m5-7v7m-5-3.5h5`,
  tails: `${RING}M9 9h6m-3 0v7`,
  rock: 'M4 15l2.5-7L13 5l6 4 1 7-4 3H7zM13 5l-1 6 7-2',
  paper: 'M6 3.5h8l4 4v13H6zM14 3.5v4h4M9 12.5h6M9 16h6',
  scissors:
    'M7 15a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM17 15a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM8.5 15.5 17 4M15.5 15.5 7 4',
  mole: 'M2 20h20M4.5 20c0-10 2.5-15 7.5-15s7.5 5 7.5 15M9.5 10.5v.1m5-.1v.1M10.5 13.5h3L12 15zM8 14.5 2 13m14 1.5 6-1.5',
};

export type IconName = keyof typeof PATHS;

/** Decoration only: the words beside it carry the meaning. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
