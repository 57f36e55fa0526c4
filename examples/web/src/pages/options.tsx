// The choices before a game.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ask, reasonOf } from "../engine";
import type { Checked, Pastime, Setup, Values } from "../engine/types";
import { Choices, FieldRow, SelectRow } from "../parts/controls";
import { Frame } from "../parts/frame";
import { HowToPlay } from "../parts/guide";
import { Seats } from "../parts/seats";
import { remember, rememberedSetup } from "../preferences";
import { start } from "../starting";
import { describe, language, offering, say } from "../words";

interface SectionProps {
  setup: Setup;
  values: Values;
  onChange: (changes: Partial<Setup>) => void;
}

const A_NUMBER = { control: "number", choices: [] };
const RACE_SIZES = ["1", "2", "3", "4", "5", "6"].map((name) => ({ name, title: name }));

/** The rules as the core makes them of the last valid choices, and its refusal of the present ones. */
function useCheckedRules(setup: Setup): Partial<Checked> & { refusal?: string } {
  type Answer = Partial<Checked> & { preset?: string; refusal?: string };
  const [answer, setAnswer] = useState<Answer>({});
  useEffect(() => {
    ask((engine) => engine.values(setup, language())).then(
      (checked) => setAnswer({ ...checked, preset: setup.preset }),
      (error) => setAnswer((last) => ({ ...last, refusal: reasonOf(error) })),
    );
  }, [setup]);
  return answer.preset === setup.preset ? answer : { refusal: answer.refusal };
}

function HouseRules({ setup, values, onChange }: SectionProps): JSX.Element {
  const isChanged = Object.keys(setup.changes).length > 0;
  const [isOpenAtFirst] = useState(isChanged || setup.pastime === "sticks");
  return (
    <details open={isOpenAtFirst}>
      <summary>{say("house_rules")}</summary>
      {offering(setup.pastime).fields.map((field) => (
        <FieldRow
          key={field.name}
          field={field}
          value={values[field.name] ?? ""}
          onChange={(value) => onChange({ changes: { ...setup.changes, [field.name]: value } })}
        />
      ))}
      <button type="button" disabled={!isChanged} onClick={() => onChange({ changes: {} })}>
        {say("reset_rules")}
      </button>
    </details>
  );
}

function Players({ setup, values, onChange }: SectionProps): JSX.Element {
  const isRace = setup.pastime === "snakes";
  const count = isRace ? setup.players : Number(values.players ?? setup.players) || 0;
  return (
    <fieldset>
      <legend>{say("players")}</legend>
      <p class="aside">
        {say(setup.pastime === "real-table" ? "you_are_first" : "pass_the_phone")}{" "}
        {values.partners === "yes" && say("pairs")}
      </p>
      {isRace && (
        <SelectRow
          label={say("player_count")}
          choices={RACE_SIZES}
          chosen={String(count)}
          onChoose={(players) => onChange({ players: Number(players) })}
        />
      )}
      <Seats setup={setup} count={Math.min(count, RACE_SIZES.length)} onChange={onChange} />
    </fieldset>
  );
}

export function OptionsPage({ pastime }: { pastime: Pastime }): JSX.Element {
  const [setup, setSetup] = useState(() => rememberedSetup(pastime));
  const { values: checked, warning, refusal } = useCheckedRules(setup);
  const { title, presets, levels, boards } = offering(pastime);
  const ofThePreset = presets.find(({ name }) => name === setup.preset)?.values;
  const values = { ...ofThePreset, ...checked, ...setup.changes };
  const onChange = (changes: Partial<Setup>) => {
    setSetup({ ...setup, ...changes });
    remember({ ...setup, ...changes });
  };
  const submit = (event: Event) => {
    event.preventDefault();
    void start(setup, { replace: true });
  };
  const section = { setup, values, onChange };
  return (
    <Frame title={title}>
      <form onSubmit={submit}>
        <details>
          <summary>{say("how_to_play")}</summary>
          <HowToPlay pastime={pastime} />
        </details>
        <Choices
          label={say("rule_set")}
          choices={presets}
          chosen={setup.preset}
          onChoose={(preset) => onChange({ preset, changes: {} })}
        />
        {pastime !== "puzzle" && <HouseRules {...section} />}
        <Choices
          label={say("board")}
          choices={boards}
          chosen={setup.board}
          onChoose={(board) => onChange({ board })}
        />
        <Choices
          label={say("level")}
          choices={levels}
          chosen={setup.level}
          onChoose={(level) => onChange({ level })}
        />
        {pastime !== "puzzle" && <Players {...section} />}
        {pastime !== "real-table" && (
          <details>
            <summary>{say("seed")}</summary>
            <FieldRow
              field={{ name: "seed", title: say("seed"), about: say("seed_about"), ...A_NUMBER }}
              value={setup.seed}
              onChange={(seed) => onChange({ seed })}
            />
          </details>
        )}
        <div class="dock">
          <p role="status" class={refusal || warning ? "refusal" : undefined}>
            {refusal
              ? say("cannot_start", { why: refusal })
              : warning
                ? say("beware", { why: warning })
                : describe({ ...setup, rules: values })}
          </p>
          <button type="submit" class="main" disabled={refusal !== undefined}>
            {say("start")}
          </button>
        </div>
      </form>
    </Frame>
  );
}
