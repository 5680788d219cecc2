import { pathWithHazards } from './shapes/hazards.ts';

export const PUMP_PLACES = 25;

export const pump = pathWithHazards(PUMP_PLACES);
