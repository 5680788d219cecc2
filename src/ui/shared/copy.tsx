import { useEffect, useState } from 'preact/hooks';
import { t } from '../../words/t.ts';
import { Icon } from './icon.tsx';

const WORDS = { copied: 'commonCopied', failed: 'commonCopyFailed' } as const;

interface ButtonProps {
  text: string;
  label?: string;
  /** What is copied, for a screen reader where several buttons say "Copy". */
  subject?: string;
}

export function CopyButton({ text, label = t('commonCopy'), subject }: ButtonProps) {
  const [result, setResult] = useState<keyof typeof WORDS>();
  useEffect(() => {
    if (!result) return;
    const timer = setTimeout(() => setResult(undefined), 2000);
    return () => clearTimeout(timer);
  }, [result]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setResult('copied');
    } catch {
      setResult('failed');
    }
  }

  return (
    <button type="button" class="button small copy-button" onClick={copy}>
      <Icon name={result === 'copied' ? 'check' : 'copy'} />
      <span aria-live="polite">{result ? t(WORDS[result]) : label}</span>
      {subject && <span class="visually-hidden">{subject}</span>}
    </button>
  );
}

export function CopyField({ label, value }: { label: string; value: string }) {
  return (
    <div class="copy-field">
      <div>
        <span class="copy-label">{label}</span>
        <code>{value}</code>
      </div>
      <CopyButton text={value} subject={label} />
    </div>
  );
}
