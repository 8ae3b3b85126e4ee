#!/usr/bin/env python3
"""Downloads a SmolLM2 model from Hugging Face and converts it to a Q8_0 GGUF file, for scripts/with_model."""

import argparse
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf  # type: ignore[import-not-found]
import numpy as np  # type: ignore[import-not-found]
from huggingface_hub import snapshot_download  # type: ignore[import-not-found]

FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def read_tensors(path: Path) -> Iterator[tuple[str, Any]]:
    """As float32. Read by hand, since the safetensors package needs torch for bfloat16."""
    with path.open("rb") as file:
        header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        header.pop("__metadata__", None)
        data = file.tell()
        for name, entry in header.items():
            if entry["dtype"] != "BF16":
                raise SystemExit(f"{name} is {entry['dtype']}, and only BF16 is supported.")
            start, end = entry["data_offsets"]
            file.seek(data + start)
            # A bfloat16 is the upper half of a float32.
            bits = np.frombuffer(file.read(end - start), "<u2").astype(np.uint32) << 16
            yield name, bits.view(np.float32).reshape(entry["shape"])


def interleave(weights: Any, heads: int) -> Any:
    """Transformers rotates a head's first half with its second, and llama.cpp rotates neighbouring rows."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def add_architecture(writer: Any, config: dict[str, Any]) -> None:
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])


def add_vocabulary(writer: Any, folder: Path) -> None:
    tokenizer = read_json(folder / "tokenizer.json")
    settings = read_json(folder / "tokenizer_config.json")
    ids = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.get)
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(ids[settings["bos_token"]])
    writer.add_eos_token_id(ids[settings["eos_token"]])
    writer.add_pad_token_id(ids[settings["pad_token"]])
    writer.add_unk_token_id(ids[settings["unk_token"]])
    # The template writes the first token itself.
    writer.add_add_bos_token(False)
    writer.add_chat_template(settings["chat_template"])


def add_tensors(writer: Any, folder: Path, config: dict[str, Any]) -> None:
    """Tied embeddings need no output tensor: llama.cpp reuses the input's when there is none."""
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    q8 = gguf.GGMLQuantizationType.Q8_0
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    for source, weights in read_tensors(folder / "model.safetensors"):
        if source.endswith("q_proj.weight"):
            weights = interleave(weights, config["num_attention_heads"])
        elif source.endswith("k_proj.weight"):
            weights = interleave(weights, config["num_key_value_heads"])
        name = names[source.removesuffix(".weight")] + ".weight"
        # llama.cpp takes the norms only as float32.
        if weights.ndim == 1:
            writer.add_tensor(name, weights)
        else:
            writer.add_tensor(name, gguf.quantize(weights, q8), raw_dtype=q8)


def convert(folder: Path, name: str, output: Path) -> None:
    config = read_json(folder / "config.json")
    if config["model_type"] != "llama":
        raise SystemExit(f"{name} is not of the Llama architecture.")
    writer = gguf.GGUFWriter(output, "llama")
    writer.add_name(name)
    add_architecture(writer, config)
    add_vocabulary(writer, folder)
    add_tensors(writer, folder, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="such as HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    # Beside the output, so that the rename is atomic. The download, twice the output's size, is not kept.
    with tempfile.TemporaryDirectory(dir=arguments.output.parent) as temporary:
        folder = Path(temporary)
        snapshot_download(arguments.model, allow_patterns=FILES, local_dir=folder)
        convert(folder, arguments.model, folder / "model.gguf")
        (folder / "model.gguf").replace(arguments.output)


if __name__ == "__main__":
    main()
