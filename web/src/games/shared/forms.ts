/** The group of a foe's form that holds what every game's creatures have, and then `more`. */
export const commonFoeGroup = (...more: string[]) => ({
  'Size, manner, side and more': [
    'size',
    'manner',
    'side',
    'hero',
    'flies',
    'light',
    'darksight',
    ...more,
  ],
});
