export * from '../../words/t.ts';
