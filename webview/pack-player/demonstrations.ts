import balance from '../../levels/codex/balance.gfl';
import conflict from '../../levels/codex/conflict.gfl';
import dye from '../../levels/codex/dye.gfl';
import floor from '../../levels/codex/floor.gfl';
import gate from '../../levels/codex/gate.gfl';
import glass from '../../levels/codex/glass.gfl';
import mixer from '../../levels/codex/mixer.gfl';
import mud from '../../levels/codex/mud.gfl';
import plate from '../../levels/codex/plate.gfl';
import sieve from '../../levels/codex/sieve.gfl';
import sink from '../../levels/codex/sink.gfl';
import sliding from '../../levels/codex/sliding.gfl';
import spike from '../../levels/codex/spike.gfl';
import valve from '../../levels/codex/valve.gfl';
import wall from '../../levels/codex/wall.gfl';

/** The level that each page of the codex plays. */
export const DEMONSTRATIONS: Readonly<Record<string, string>> = {
  balance,
  conflict,
  dye,
  floor,
  gate,
  glass,
  mixer,
  mud,
  plate,
  sieve,
  sink,
  sliding,
  spike,
  valve,
  wall,
};
