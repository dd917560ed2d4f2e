import { theme, type Tone } from '../ui';

const PIGMENTS = {
  dark: {
    floor: '#4b4843',
    floorWarm: '#554c41',
    joint: '#2e2b29',
    high: '#a39a86',
    wall: '#565d70',
    wallFace: '#2f3341',
    mortar: '#15171d',
    earth: '#4d3d29',
    stone: '#958b7a',
    moss: '#6c8150',
    water: '#16445e',
    shallows: '#4aa3bd',
    wood: '#a06e3c',
    iron: '#23201f',
    shade: '#04050a',
    fog: '#0e1117',
  },
  light: {
    floor: '#e9dfc8',
    floorWarm: '#e3d2b2',
    joint: '#c2b394',
    high: '#fffdf5',
    wall: '#91897b',
    wallFace: '#5d564c',
    mortar: '#38322a',
    earth: '#c9b184',
    stone: '#a0937c',
    moss: '#6f8747',
    water: '#6fb0c9',
    shallows: '#dcf4f4',
    wood: '#b9814a',
    iron: '#3d3129',
    shade: '#4a3714',
    fog: '#36322f',
  },
};

export type Pigments = typeof PIGMENTS.dark;
export type Palette = ReturnType<typeof currentPalette>;

/** The ground's own pigments, and the page's colours. An effect that reads it follows the theme. */
export function currentPalette(own?: Record<'dark' | 'light', Partial<Pigments>>) {
  const colour = (token: string) => theme.colour(token);
  const tones: Record<Tone, string> = {
    neutral: colour('muted'),
    accent: colour('accent'),
    gold: colour('gold'),
    good: colour('good'),
    warn: colour('warn'),
    bad: colour('bad'),
    magic: colour('magic'),
    tide: colour('tide'),
  };
  return {
    ...PIGMENTS[theme.name],
    ...own?.[theme.name],
    tones,
    bg: colour('bg'),
    raised: colour('raised'),
    ink: colour('ink'),
    muted: colour('muted'),
    displayFont: colour('font-display'),
    textFont: colour('font-text'),
  };
}

/** The red, green and blue of `#rgb` or `#rrggbb`. */
function channels(hex: string): number[] {
  const digits = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
  return [1, 3, 5].map((start) => parseInt(digits.slice(start, start + 2), 16));
}

/** `from`, moved a share of the way towards `to`. */
export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const blend = channels(from).map((value, i) => value + ((target[i] ?? 0) - value) * share);
  return `#${blend.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

export function faded(hex: string, opacity: number): string {
  return `rgb(${channels(hex).join(' ')} / ${opacity})`;
}
