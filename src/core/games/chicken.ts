import { pathWithHazards } from './shapes/hazards.ts';

export const CHICKEN_PLACES = 20;

export const chicken = pathWithHazards(CHICKEN_PLACES);
