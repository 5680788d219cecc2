import { pathWithHazards } from './shapes/hazards.ts';

export const pump = pathWithHazards(25);
