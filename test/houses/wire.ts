// Small parts that the sites' wires share. A field that a cheat leaves out stays left out.

export const get = (route) => ({ route: `GET ${route}` });
export const post = (route, body) => ({ route: `POST ${route}`, body });

export const ifGiven = (value, convert) =>
  value === undefined || value === null ? undefined : convert(value);
export const asNumber = (value) => (/^-?\d+(\.\d+)?$/.test(value) ? Number(value) : undefined);
export const asText = (value, places) => ifGiven(value, (number) => number.toFixed(places));
export const shifted = (tiles, by) => tiles?.map((tile) => tile + by);

export const direction = (over) => (over ? 'above' : 'below');

export const graphqlRefusal = (message) => ({ reply: { errors: [{ message }], data: null } });
