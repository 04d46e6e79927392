print（"こんにちは"）
