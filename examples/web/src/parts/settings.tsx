import type { JSX } from "preact";
import { prefer, preferences, THEMES } from "../preferences";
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
  return (
    <SelectRow
      label={say("theme")}
      choices={THEMES.map((name) => ({ name, title: say(`theme_${name}`) }))}
      chosen={preferences.value.theme ?? "system"}
      onChoose={(chosen) => prefer({ theme: THEMES.find((name) => name === chosen) })}
    />
  );
}
