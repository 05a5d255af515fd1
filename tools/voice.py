"""Record the voice clips with Piper, keeping the take that speech recognition hears best.

Piper is under the GPL, so install it in an environment of its own, never as a dependency:

    pip install -e . piper-tts==1.8.0 onnx scipy soundfile torch transformers
    python tools/voice.py            # the clips that are new
    python tools/voice.py line-war  # these again
    python tools/voice.py --check    # how many clips a second recogniser hears exactly
"""

import argparse
import json
import re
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
from voice_lines import LETTER_NAMES, PRONOUNCED, RUN_UPS, clips

FOLDER = Path(__file__).parents[1] / "src/topcard/page/voice"
VOICE = "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
RATE = 22_050
EAR_RATE = 16_000
JUDGE, LISTENER = "facebook/wav2vec2-base-960h", "openai/whisper-base"
LITTLE_DOUBT = 0.7
PACES = (1.15, 1.3)
"""How far a take is drawn out."""
LOUDNESS = 0.1
"""The root mean square of a clip's voiced part."""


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


class Judge:
    """Quick, and told what was meant. It chooses between takes."""

    def __init__(self) -> None:
        self._processor = transformers.Wav2Vec2Processor.from_pretrained(JUDGE)
        self._model = transformers.Wav2Vec2ForCTC.from_pretrained(JUDGE)

    def doubt(self, text: str, sound: np.ndarray) -> float:
        """The negative log likelihood that `sound` says `text`."""
        spelled = re.sub(r"[^A-Z']+", " ", text.upper()).strip()
        given = self._processor(
            audio=_for_ear(sound), text=spelled, sampling_rate=EAR_RATE, return_tensors="pt"
        )
        return float(self._model(**given).loss)


class Listener:
    """Slower, and given no hint. It checks the clips, and has no part in making them."""

    def __init__(self) -> None:
        self._processor = transformers.WhisperProcessor.from_pretrained(LISTENER)
        self._model = transformers.WhisperForConditionalGeneration.from_pretrained(LISTENER)

    def hear(self, sound: np.ndarray) -> str:
        given = self._processor(_for_ear(sound), sampling_rate=EAR_RATE, return_tensors="pt")
        tokens = self._model.generate(given.input_features, language="en", max_new_tokens=16)
        return self._processor.decode(tokens[0], skip_special_tokens=True).strip()


def _for_ear(sound: np.ndarray) -> np.ndarray:
    return np.pad(resample_poly(sound, EAR_RATE, RATE), EAR_RATE // 4)


def _for_piper(text: str) -> str:
    if text in LETTER_NAMES:
        return f"[[{LETTER_NAMES[text]}.]]"
    sentence = text if text[-1] in ".!?," else f"{text}."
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


def best_take(name: str, text: str, speaker: Speaker, judge: Judge) -> np.ndarray:
    """The first take that leaves the judge in little doubt, or else the least doubted."""
    takes = []
    for pace, run_up in product(PACES, RUN_UPS):
        sound = speaker.speak(text, pace, run_up)
        takes.append((judge.doubt(text, sound), sound))
        if takes[-1][0] < LITTLE_DOUBT:
            break
    doubt, sound = min(takes, key=lambda take: take[0])
    print(f"{name}: {len(takes)} takes, doubt {doubt:.1f}", flush=True)
    return sound


def record(again: list[str], speaker: Speaker) -> None:
    judge, wanted = Judge(), clips()
    for path in FOLDER.glob("*.mp3"):
        if path.stem not in wanted:
            path.unlink()
    for name, text in wanted.items():
        path = FOLDER / f"{name}.mp3"
        if name in again or not path.exists():
            sound = best_take(name, text, speaker, judge)
            soundfile.write(path, sound, RATE, bitrate_mode="VARIABLE", compression_level=0.6)
    index = json.dumps(sorted(wanted), indent=2)
    (FOLDER / "clips.json").write_text(f"{index}\n", encoding="utf-8", newline="\n")


def check(names: list[str], speaker: Speaker) -> None:
    listener, wanted = Listener(), clips()
    names = names or list(wanted)
    right = 0
    for name in names:
        heard = listener.hear(soundfile.read(FOLDER / f"{name}.mp3")[0])
        if speaker.likeness(wanted[name], heard) == 1:
            right += 1
        else:
            print(f"{name}: {wanted[name]!r} was heard as {heard!r}", flush=True)
    print(f"{right} of {len(names)} clips were heard exactly.")


def main() -> None:
    parser = argparse.ArgumentParser(description="Record or check the table's voice clips.")
    parser.add_argument("clips", nargs="*", help="clip names, as in clips.json")
    parser.add_argument("--check", action="store_true", help="listen and change nothing")
    arguments = parser.parse_args()
    if unknown := set(arguments.clips) - clips().keys():
        parser.error(f"voice_lines.py has no clip called {', '.join(sorted(unknown))}")
    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    transformers.logging.set_verbosity_error()
    (check if arguments.check else record)(arguments.clips, Speaker())


if __name__ == "__main__":
    main()
