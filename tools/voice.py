"""Record the voice clips with Piper, keeping the take that speech recognition hears best.

Piper is under the GPL, so install it in an environment of its own, never as a dependency:

    pip install -e . piper-tts==1.8.0 onnx scipy soundfile torch transformers
    python tools/voice.py            # the clips that are new or whose words have changed
    python tools/voice.py war pay-3  # these again
    python tools/voice.py --check    # how many clips the larger recogniser hears exactly
"""

import argparse
import io
import json
import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import product
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import soundfile
import torch
import transformers
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.patch_voice_with_alignment import add_alignment_output
from scipy.signal import resample_poly
from transformers import WhisperForConditionalGeneration, WhisperProcessor
from voice_lines import LETTER_NAMES, PRONOUNCED, RUN_UPS, lines

FOLDER = Path(__file__).parents[1] / "src/topcard/page/voice"
INDEX = FOLDER / "clips.json"
VOICE = "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
RATE = 22_050
WHISPER_RATE = 16_000
QUICK_EAR, KEEN_EAR = "openai/whisper-base", "openai/whisper-small"
TAKES_EACH_WAY = 2
PACES = (1.15, 1.0, 1.3)
"""How far a take is drawn out."""
LOUDNESS = 0.1
"""The root mean square of a clip's voiced part."""
LONGEST_COUNT = 0.48
"""In seconds, so that counting keeps up with a payment."""


class Speaker:
    def __init__(self) -> None:
        repository, model = VOICE
        settings = Path(hf_hub_download(repository, f"{model}.json")).read_text(encoding="utf-8")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        network = onnx.load(hf_hub_download(repository, model))
        add_alignment_output(network)
        session = onnxruntime.InferenceSession(network.SerializeToString(), options)
        self._piper = PiperVoice(session, PiperConfig.from_dict(json.loads(settings)))

    def speak(self, text: str, pace: float, run_up: str) -> np.ndarray:
        sentences = self._piper.phonemize(_for_piper(text))
        phonemes = " ".join("".join(sentence) for sentence in sentences)
        (said,) = self._piper.synthesize(
            f"[[{run_up}{phonemes}]]", SynthesisConfig(length_scale=pace), include_alignments=True
        )
        start = sum(part.num_samples for part in said.phoneme_alignments[: len(run_up)])
        return _finished(said.audio_float_array[start:])

    def likeness(self, text: str, heard: str) -> float:
        """From 0 to 1, by sound and not by spelling, so "Pay 2" is a match for "Pay two"."""
        return SequenceMatcher(None, self._sounds(text), self._sounds(heard)).ratio()

    def _sounds(self, text: str) -> str:
        words = re.sub(r"[^\w']+", " ", text.lower()).split()
        spoken = [_for_piper(word) if len(words) == 1 else word for word in words]
        sounds = "".join("".join(part) for word in spoken for part in self._piper.phonemize(word))
        return re.sub(r"[\W\u02c8\u02cc\u02d0]", "", sounds)  # Stress and length do not count.


class Listener:
    def __init__(self, model: str) -> None:
        self._processor = WhisperProcessor.from_pretrained(model)
        self._model = WhisperForConditionalGeneration.from_pretrained(model, dtype=torch.bfloat16)

    def hear(self, mp3: bytes) -> tuple[str, float]:
        """The words heard, with no hint of what was meant, and their mean log probability."""
        sound, rate = soundfile.read(io.BytesIO(mp3))
        sound = np.pad(resample_poly(sound, WHISPER_RATE, rate), WHISPER_RATE // 4)
        features = self._processor(sound, sampling_rate=WHISPER_RATE, return_tensors="pt")
        result = self._model.generate(
            features.input_features.to(torch.bfloat16),
            language="en",
            max_new_tokens=16,
            return_dict_in_generate=True,
            output_scores=True,
        )
        sureness = torch.cat(result.scores).log_softmax(-1).amax(-1).mean()
        heard = self._processor.decode(result.sequences[0], skip_special_tokens=True)
        return heard.strip(), float(sureness)


@dataclass(frozen=True, order=True)
class Take:
    likeness: float
    """To the quick ear; or, where that heard it exactly, 1 more than to the keen ear."""
    sureness: float
    heard: str
    mp3: bytes


def _for_piper(text: str) -> str:
    if text in LETTER_NAMES:
        return f"[[{LETTER_NAMES[text]}.]]"
    sentence = text if text[-1] in ".!?" else f"{text}."
    for word, phonemes in PRONOUNCED.items():
        sentence = re.sub(rf"{word}(\W)", rf"[[{phonemes}\1]]", sentence)
    return sentence


def _finished(sound: np.ndarray) -> np.ndarray:
    """Trim the silence, even out the loudness and soften both ends."""
    window = RATE // 100
    level = np.sqrt(np.convolve(sound**2, np.ones(window) / window, "same"))
    first = np.flatnonzero(level > level.max() / 50)[0]
    last = np.flatnonzero(level > level.max() / 120)[-1]  # A final "n" or "b" is very soft.
    loudness = np.sqrt(np.mean(sound[level > level.max() / 10] ** 2))
    sound = sound[max(first - window, 0) : last + window]
    sound = sound * min(LOUDNESS / loudness, 0.9 / np.abs(sound).max())
    ramp = np.linspace(0, 1, window // 2)
    sound[: len(ramp)] *= ramp
    sound[-len(ramp) :] *= ramp[::-1]
    return sound


def _mp3(sound: np.ndarray) -> bytes:
    file = io.BytesIO()
    soundfile.write(file, sound, RATE, format="MP3", bitrate_mode="VARIABLE", compression_level=0.6)
    return file.getvalue()


def best_take(name: str, text: str, speaker: Speaker, quick: Listener, keen: Listener) -> Take:
    """The first take that both ears hear exactly, or else the nearest."""
    takes: list[Take] = []
    for first_pace, run_up in product(PACES * TAKES_EACH_WAY, RUN_UPS):
        pace = first_pace
        sound = speaker.speak(text, pace, run_up)
        while name.startswith("count-") and len(sound) > LONGEST_COUNT * RATE:
            pace *= 0.95
            sound = speaker.speak(text, pace, run_up)
        mp3 = _mp3(sound)
        heard, sureness = quick.hear(mp3)
        likeness = speaker.likeness(text, heard)
        if likeness == 1:
            heard, sureness = keen.hear(mp3)
            likeness += speaker.likeness(text, heard)
        takes.append(Take(likeness, sureness, heard, mp3))
        if likeness == 2:
            break
    return max(takes)


def record(again: list[str], speaker: Speaker) -> None:
    ears = Listener(QUICK_EAR), Listener(KEEN_EAR)
    wanted = lines()
    recorded = json.loads(INDEX.read_text(encoding="utf-8")) if INDEX.exists() else {}
    for name in recorded.keys() - wanted.keys():
        del recorded[name]
        (FOLDER / f"{name}.mp3").unlink()
    for name, text in wanted.items():
        if name in again or recorded.get(name) != text:
            take = best_take(name, text, speaker, *ears)
            (FOLDER / f"{name}.mp3").write_bytes(take.mp3)
            recorded[name] = text
            print(f"{name}: heard {take.heard!r}, likeness {take.likeness:.2f} of 2", flush=True)
        index = json.dumps(recorded, indent=2, sort_keys=True)
        INDEX.write_text(f"{index}\n", encoding="utf-8", newline="\n")


def check(names: list[str], speaker: Speaker) -> None:
    listener = Listener(KEEN_EAR)
    wanted = lines()
    names = names or list(wanted)
    right = 0
    for name in names:
        heard, _ = listener.hear((FOLDER / f"{name}.mp3").read_bytes())
        if speaker.likeness(wanted[name], heard) == 1:
            right += 1
        else:
            print(f"{name}: {wanted[name]!r} was heard as {heard!r}", flush=True)
    print(f"{right} of {len(names)} clips were heard exactly.")


def main() -> None:
    parser = argparse.ArgumentParser(description="Record or check the table's voice clips.")
    parser.add_argument("clips", nargs="*", help="clip names, as in voice_lines.py")
    parser.add_argument("--check", action="store_true", help="listen and change nothing")
    arguments = parser.parse_args()
    if unknown := set(arguments.clips) - lines().keys():
        parser.error(f"voice_lines.py has no clip called {', '.join(sorted(unknown))}")
    torch.set_num_threads(1)
    transformers.logging.set_verbosity_error()
    (check if arguments.check else record)(arguments.clips, Speaker())


if __name__ == "__main__":
    main()
