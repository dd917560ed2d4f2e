/** The kinds of mark: what each is called, and where a sheet keeps it. */
export const MARKS = [
  { kind: 'wound', label: 'Wound', list: 'wounds' },
  { kind: 'memory', label: 'lost memory', list: 'memories' },
  { kind: 'complication', label: 'complication', list: 'complications' },
  { kind: 'boon', label: 'boon', list: 'boons' },
] as const;
