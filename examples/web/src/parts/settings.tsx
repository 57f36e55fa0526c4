import type { JSX } from "preact";
import { PACES, prefer, preferences, THEMES } from "../preferences";
import { nextLanguage, say } from "../words";
import { SelectRow } from "./controls";

export function LanguageSwitch({ kind }: { kind: string }): JSX.Element {
  const { language, language_name: name } = nextLanguage();
  return (
    <button type="button" class={kind} lang={language} onClick={() => prefer({ language })}>
      {name}
    </button>
  );
}

export function Settings(): JSX.Element {
  const { theme = "system", pace = "normal" } = preferences.value;
  const paces = Object.keys(PACES) as (keyof typeof PACES)[];
  return (
    <>
      <SelectRow
        label={say("theme")}
        choices={THEMES.map((name) => ({ name, title: say(`theme_${name}`) }))}
        chosen={theme}
        onChoose={(chosen) => prefer({ theme: THEMES.find((name) => name === chosen) })}
      />
      <SelectRow
        label={say("pace")}
        choices={paces.map((name) => ({ name, title: say(`pace_${name}`) }))}
        chosen={pace}
        onChoose={(chosen) => prefer({ pace: paces.find((name) => name === chosen) })}
      />
    </>
  );
}
