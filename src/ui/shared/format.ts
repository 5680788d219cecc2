export * from '../../words/format.ts';
