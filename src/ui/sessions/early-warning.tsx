import type { ComponentChildren } from 'preact';
import type { Session } from '../../store/session.ts';
import { Notice } from '../shared/notice.tsx';
import { type Answer, earlyWarningOf } from './answer.ts';

interface Props {
  session: Session;
  buttons(warning: Answer): ComponentChildren;
}

/** Stands beside the request for the seed, since a warning does not wait for it. */
export function EarlyWarning({ session, buttons }: Props) {
  const warning = earlyWarningOf(session);
  if (!warning) return null;
  return (
    <Notice tone="warning" title={warning.title}>
      {warning.text && <p>{warning.text}</p>}
      {buttons(warning)}
    </Notice>
  );
}
