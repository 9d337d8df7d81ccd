# The full-size form, meant for one 24 GB GPU: the projector alone, then projector and LoRA.
licence: >-
  Non-commercial research use only: IU X-Ray is CC BY-NC-ND 4.0, Vicuna is under the Llama 2
  licence, and BiomedCLIP's model card excludes deployed use.

encoder:
  name: microsoft/BiomedCLIP-PubMedBERT_256-vit_base_patch16_224
  layout: open_clip
  # Not BiomedCLIP's own centre crop, which would cut off the lung apices or bases.
  geometry: {size: 224, fit: squash}
  # As in LLaVA-Med and LLaVA-Rad: every patch of the last block but one.
  layers: [11]
  grid: 14
  class_token: false

decoder:
  name: lmsys/vicuna-7b-v1.5
  prompt_format: vicuna
  lora: {rank: 64, alpha: 128, dropout: 0.05}

datasets: [iu-xray, nih-cxr14, slake, vqa-rad, vqa-med-2019]

head:
  calibrate_on: [iu-xray]

stages:
  - name: projector
    train_adapter: false
    passes: {slake: 1, vqa-rad: 1, vqa-med-2019: 1}
    own_passes: 1
    learning_rate: 1.0e-3
    projector_learning_rate: 1.0e-3
  - name: instructions
    passes: {slake: 6, vqa-rad: 6, vqa-med-2019: 2}
    own_passes: 3
    examples: {report: 5000, finding: 12000, request: 16000, correction: 20000, plain: 20000, impression: 3000}
    learning_rate: 2.0e-4
    projector_learning_rate: 5.0e-5
    keep_best: false

continuation:
  name: continuation
  own_passes: 3
  learning_rate: 1.0e-4
  projector_learning_rate: 2.0e-5

training:
  row_tokens: 1024
  rows_per_step: 4
  gradient_checkpointing: true
