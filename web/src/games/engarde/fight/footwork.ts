import type { Command } from '../../../api/types';
import { Aim } from '../../../table';
import type { View } from '../table';

/** On a map, any square within reach takes the one Move. */
export class Footwork extends Aim<View> {
  price(): string {
    return 'your Move';
  }

  protected move(to: string, who: string | undefined): Command {
    return { verb: 'move', who, to };
  }
}
