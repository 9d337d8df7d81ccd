# The checkpoint that ships with radassist. It trains on a CPU.
licence: >-
  Non-commercial research use only (CC BY-NC 4.0), because IU X-Ray, which is among the training
  data, is CC BY-NC-ND 4.0. The base models are Apache-2.0.

encoder:
  name: facebook/dinov2-small
  geometry: {size: 224, fit: squash}
  layers: [6, 9, 12]
  normalize_layers: true
  grid: 4

decoder:
  name: HuggingFaceTB/SmolLM2-135M-Instruct
  prompt_format: compact
  lora: {rank: 16, alpha: 32}

datasets: [iu-xray, nih-cxr14, slake, vqa-rad, vqa-med-2019]

head:
  calibrate_on: [iu-xray]

stages:
  - name: questions
    passes: {slake: 3, vqa-rad: 2, vqa-med-2019: 0.4, vqa-med-2019/abnormality: 0.2}
    own_passes: 2
    learning_rate: 1.0e-3
    projector_learning_rate: 5.0e-4
    decay: 0
    # Validation loss rises as wrong answers grow confident, while accuracy still improves.
    keep_best: false
  - name: conversation
    passes: {slake: 3.5, vqa-rad: 1.5, vqa-med-2019: 0.12, vqa-med-2019/abnormality: 0.2}
    own_passes: 2
    examples:
      {report: 400, finding: 1700, request: 2200, correction: 4300, plain: 2000, impression: 400}
    learning_rate: 7.0e-4
    projector_learning_rate: 3.0e-4
    warmup: 0.01
    decay: 1
    keep_best: false
  - name: wordings
    passes: {slake: 1, vqa-rad: 5, vqa-med-2019: 0.25, vqa-med-2019/abnormality: 0.1}
    own_passes: 1
    examples:
      {report: 150, finding: 1000, request: 3500, correction: 5000, plain: 1600, impression: 300}
    learning_rate: 1.0e-3
    projector_learning_rate: 4.0e-4
    warmup: 0.04
    decay: 0.7
    keep_best: false
  - name: reframed
    passes:
      slake: 3.5
      slake/modality: 0.3
      slake/plane: 0.4
      slake/kg: 0.7
      vqa-rad: 11
      vqa-med-2019: 0.7
      vqa-med-2019/abnormality: 0.05
    own_passes: 2
    shifted_copies: 3
    examples:
      {report: 200, finding: 2000, request: 7000, correction: 6000, plain: 1100, impression: 250}
    learning_rate: 9.0e-4
    projector_learning_rate: 4.0e-4
    warmup: 0.03
    decay: 0.8
    keep_best: false

continuation:
  name: continuation
  own_passes: 3
  rehearsal: 0.5
  learning_rate: 4.0e-4
  projector_learning_rate: 2.0e-4
  warmup: 0.1

training:
  row_tokens: 200
  rows_per_step: 2
  feature_dropout: 0.2
  align_epochs: 8
  validate_every: 300
