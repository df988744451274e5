"""Times Hugging Face's DINOv2 in eager float32 beside BiasLens's, in turns: eager_backbone.py BUILD BACKBONE_DIRECTORY"""

import subprocess
import sys
import time
from pathlib import Path

import torch
from transformers import AutoModel


def main(build_directory: Path, backbone_directory: Path) -> None:
    model = AutoModel.from_pretrained(backbone_directory).eval()
    batches = torch.rand(64, 3, 224, 224).split(8)
    for _ in range(3):
        with torch.inference_mode():
            model(batches[0])
            start = time.perf_counter()
            for batch in batches:
                model(batch)
        eager_rate = sum(map(len, batches)) / (time.perf_counter() - start)
        ours = subprocess.check_output([build_directory / "backbone_benchmark", backbone_directory], text=True).strip()
        print(f"BiasLens {ours}; eager PyTorch {eager_rate:.1f} images/s")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
