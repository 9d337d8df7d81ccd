# The bundled architecture with its encoder fitted to radiology, and three times the training.
extends: bundled

adapter: {rank: 16, epochs: 12}

stages:
  - name: everything
    passes: {slake: 16, vqa-rad: 24, vqa-med-2019: 3, vqa-med-2019/abnormality: 0.3}
    own_passes: 8
    shifted_copies: 8
    examples:
      report: 4000
      finding: 16000
      request: 36000
      correction: 60000
      plain: 30000
      impression: 8000
    learning_rate: 1.0e-3
    projector_learning_rate: 5.0e-4
    # Validation loss rises as wrong answers grow confident, while accuracy still improves.
    keep_best: false

continuation:
  rows_per_step: 2

training:
  rows_per_step: 8
  rows_per_gpu_pass: 8
  save_every: 100
  sample_replies: 200
