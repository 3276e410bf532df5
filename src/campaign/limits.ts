export const CAMPAIGN_FORMAT = 1;
export const MOST_HEXES = 20_000;
export const MOST_PDF_HEXES = 2500;
export const MOST_WEATHER_DAYS = 3600;
export const LAST_DAY = 100_000;
