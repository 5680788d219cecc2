import { pathWithHazards } from './shapes/hazards.ts';

export const chicken = pathWithHazards(20);
