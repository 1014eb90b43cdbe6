"""How well a definition matches what a word usually brings to mind, by a sentence encoder."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

MODEL = "Xenova/all-MiniLM-L6-v2"
_BATCH, _TOKENS = 128, 32


def embeddings(texts: Iterable[str]) -> dict[str, NDArray[np.float32]]:
    """A unit vector for each text."""
    from huggingface_hub import hf_hub_download
    from onnxruntime import InferenceSession
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    session = InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))
    ordered = sorted(set(texts), key=lambda text: (len(text), text))  # less padding
    found: dict[str, NDArray[np.float32]] = {}
    for at in range(0, len(ordered), _BATCH):
        batch = ordered[at : at + _BATCH]
        tokens = [list(filter(None, tokenizer.encode(text).ids))[:_TOKENS] for text in batch]
        longest = max(map(len, tokens))
        ids = np.array([row + [0] * (longest - len(row)) for row in tokens])  # 0 is padding
        mask = np.sign(ids)
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids}
        sums = (session.run(None, inputs)[0] * mask[:, :, None]).sum(axis=1)
        found.update(zip(batch, sums / np.linalg.norm(sums, axis=1, keepdims=True), strict=True))
    return found
