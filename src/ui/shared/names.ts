export * from '../../words/names.ts';
