"""The shipped voice clips: all there, up to date, short, trimmed and evenly loud."""

import json
import runpy
from pathlib import Path

from topcard.page import shipped_files

LINES = runpy.run_path(Path(__file__).parents[2] / "tools" / "voice_lines.py")["clips"]()

MEASURE = """async (names) => {
  const context = new OfflineAudioContext(1, 1, 22050);
  const measures = {};
  for (const name of names) {
    const bytes = await (await fetch(`/static/any/voice/${name}.mp3`)).arrayBuffer();
    const clip = await context.decodeAudioData(bytes);
    const samples = clip.getChannelData(0);
    measures[name] = {
      seconds: clip.duration,
      channels: clip.numberOfChannels,
      loudness: Math.sqrt(samples.reduce((sum, it) => sum + it * it, 0) / samples.length),
      lead: samples.findIndex((it) => Math.abs(it) > 0.005) / clip.sampleRate,
    };
  }
  return measures;
}"""


def test_every_line_is_recorded_as_it_now_reads():
    """If this fails, run tools/voice.py."""
    files = shipped_files()
    clips = {name: data for name, data in files.items() if name.endswith(".mp3")}
    assert json.loads(files["voice/clips.json"]) == sorted(LINES)
    assert clips.keys() == {f"voice/{name}.mp3" for name in LINES}
    assert sum(map(len, clips.values())) < 2_500_000


def test_clips_are_short_start_at_once_and_are_evenly_loud(page):
    page.goto("/healthz")
    for name, clip in page.evaluate(MEASURE, list(LINES)).items():
        longest = 0.5 if name.removeprefix("line-").isdigit() else 3
        assert 0.15 < clip["seconds"] < longest, name
        assert clip["channels"] == 1, name
        assert 0.05 < clip["loudness"] < 0.11, name
        assert 0 <= clip["lead"] < 0.05, name
