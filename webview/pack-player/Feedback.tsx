import { useSignal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { starKey } from '../../src/game/puzzles';
import { MAX_COMMENT, MAX_PLAYER_NAME, MAX_RATING } from '../../src/playtests/playtest';
import type { PlaytestRecorder } from '../../src/playtests/recorder';
import { usePart } from '../host/context';
import { Button, ButtonGroup } from '../ui/controls';
import { PackPlayer } from './pack-player';
import type { Recording } from './recording';

/** A name, and for each level that was opened a rating and a comment. Each key goes into the code at once. */
export function Feedback({
  recording,
  onChange,
}: {
  readonly recording: Recording;
  readonly onChange: () => void;
}): JSX.Element {
  const { puzzles } = usePart(PackPlayer).session;
  const playtest = useSignal(recording.playtest);
  const { name = '', levels } = playtest.value;
  const recordOf = (key = ''): (typeof levels)[number] | undefined =>
    levels.findLast(({ board }) => starKey(board) === key);
  const played = puzzles.filter(({ key }) => recordOf(key));
  const chosen = useSignal(starKey(levels.at(-1)?.board ?? ''));
  const record = recordOf((played.find(({ key }) => key === chosen.value) ?? played.at(-1))?.key);
  const note = (step: (recorder: PlaytestRecorder) => void): void => {
    recording.note(step);
    playtest.value = recording.playtest;
    onChange();
  };
  return (
    <div class="feedback">
      <p class="quiet">{l10n.t('Whatever you add here goes into the code too.')}</p>
      <label>
        {l10n.t('Your name')}
        <input
          value={name}
          maxLength={MAX_PLAYER_NAME}
          autoComplete="off"
          onInput={({ currentTarget }) => note((recorder) => recorder.named(currentTarget.value))}
        />
      </label>
      {record && (
        <>
          <label>
            {l10n.t('Level')}
            <select
              value={starKey(record.board)}
              onChange={({ currentTarget }) => (chosen.value = currentTarget.value)}
            >
              {played.map(({ key, path, number, title }) => (
                <option key={path} value={key}>{`${number}. ${title}`}</option>
              ))}
            </select>
          </label>
          <ButtonGroup label={l10n.t('How much did you like it?')} class="rating">
            {Array.from({ length: MAX_RATING }, (_, index) => index + 1).map((rating) => (
              <Button
                key={rating}
                icon={rating <= (record.rating ?? 0) ? 'star-full' : 'star-empty'}
                label={l10n.t({
                  message: '{0} of {1}',
                  comment: ['A score out of the most there can be'],
                  args: [rating, MAX_RATING],
                })}
                pressed={rating === record.rating}
                onClick={() =>
                  note((recorder) =>
                    recorder.opined(record.board, { rating: rating === record.rating ? undefined : rating }),
                  )
                }
              />
            ))}
          </ButtonGroup>
          <textarea
            rows={2}
            value={record.comment ?? ''}
            maxLength={MAX_COMMENT}
            aria-label={l10n.t('Your comment on it')}
            placeholder={l10n.t('Your comment on it')}
            onInput={({ currentTarget }) =>
              note((recorder) =>
                recorder.opined(record.board, { comment: currentTarget.value.slice(0, MAX_COMMENT) || undefined }),
              )
            }
          />
        </>
      )}
    </div>
  );
}
