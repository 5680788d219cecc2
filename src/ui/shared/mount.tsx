import './theme/theme.css';
import { type ComponentChild, render } from 'preact';
import { LANGUAGE } from '../../words/t.ts';

export function mount(app: ComponentChild): void {
  document.documentElement.lang = LANGUAGE;
  render(app, document.getElementById('app') ?? document.body);
}
