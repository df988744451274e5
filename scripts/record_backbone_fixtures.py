"""Records what Hugging Face's DINOv2 computes, for BackboneTest: record_backbone_fixtures.py DINOV2_SMALL_DIRECTORY

It also writes two tiny checkpoints with random weights.
"""

import json
import sys
from pathlib import Path

import torch
import transformers
from torch import Tensor

OUTPUT_DIRECTORY = Path(__file__).parent.parent / "tests/fixtures/backbone"
TINY_CONFIG = {"hidden_size": 24, "num_hidden_layers": 3, "num_attention_heads": 2, "patch_size": 8, "image_size": 88}


def create_image(image_size: int) -> Tensor:
    """Return the pattern of BackboneTest, normalized."""
    y, x, channel = torch.meshgrid(*map(torch.arange, (image_size, image_size, 3)), indexing="ij")
    pixels = (x * x // 40 + y * (channel + 1) + 90 * ((x // 16 + y // 24) % 2)) % 256
    normalized = (pixels / 255 - torch.tensor([0.485, 0.456, 0.406])) / torch.tensor([0.229, 0.224, 0.225])
    return normalized.permute(2, 0, 1)[None]


@torch.no_grad()
def record_tokens(directory: Path, image_size: int) -> dict[str, list[float]]:
    model = transformers.AutoModel.from_pretrained(directory, dtype=torch.float32).eval()
    output = model(create_image(image_size), output_hidden_states=True)
    tokens = output.last_hidden_state[0]
    patches = model.layernorm(output.hidden_states[2 * model.config.num_hidden_layers // 3])[0]
    first_patch = 1 + getattr(model.config, "num_register_tokens", 0)
    parts = {"class": tokens[0], "mean": tokens[first_patch:].mean(0), "patch": patches[first_patch + 11]}
    return {name: [round(value, 4) for value in part.tolist()] for name, part in parts.items()}


def main(pretrained_directory: Path) -> None:
    torch.manual_seed(0)
    expected = {"dinov2-small": record_tokens(pretrained_directory, 224)}
    configs = {
        "mlp": transformers.Dinov2Config(**TINY_CONFIG),
        "swiglu-registers": transformers.Dinov2WithRegistersConfig(**TINY_CONFIG, use_swiglu_ffn=True),
    }
    for name, config in configs.items():
        model = transformers.AutoModel.from_config(config)
        for parameter in model.parameters():
            parameter.data += 0.2 * torch.randn_like(parameter)
        model.half().save_pretrained(OUTPUT_DIRECTORY / name)
        expected[name] = record_tokens(OUTPUT_DIRECTORY / name, 64)
    (OUTPUT_DIRECTORY / "expected.json").write_text(json.dumps(expected) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
