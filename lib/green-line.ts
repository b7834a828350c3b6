export interface Station {
  name: string;
  latitude: number;
  longitude: number;
  isStop: boolean; // whether the game has a scene there
}

/**
 * The Green Line's B branch in Boston, outbound from Kenmore.
 * Names and coordinates: the MBTA's GTFS feed, Fall 2025, provided by MassDOT.
 */
export const STATIONS: Station[] = [
  station("Kenmore", 42.348949, -71.095169, true),
  station("Blandford Street", 42.349293, -71.100258, false),
  station("Boston University East", 42.349735, -71.103889, true),
  station("Boston University Central", 42.350082, -71.106865, true),
  station("Amory Street", 42.350992, -71.114748, true),
  station("Babcock Street", 42.351616, -71.119924, true),
  station("Packard's Corner", 42.351967, -71.125031, true),
  station("Harvard Avenue", 42.350243, -71.131355, true),
  station("Griggs Street", 42.348545, -71.134949, false),
  station("Allston Street", 42.348701, -71.137955, false),
  station("Warren Street", 42.348343, -71.140457, false),
  station("Washington Street", 42.343864, -71.142853, true),
  station("Sutherland Road", 42.341614, -71.146202, false),
  station("Chiswick Road", 42.340805, -71.150711, false),
  station("Chestnut Hill Avenue", 42.338169, -71.15316, true),
  station("South Street", 42.3396, -71.157661, false),
  station("Boston College", 42.340081, -71.166769, true),
];

/** The ten stations that the game visits: filter keeps those with isStop. */
export const STOPS = STATIONS.filter((place) => place.isStop);

function station(
  name: string,
  latitude: number,
  longitude: number,
  isStop: boolean,
): Station {
  return { name, latitude, longitude, isStop };
}
