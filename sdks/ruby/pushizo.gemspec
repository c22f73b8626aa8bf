# frozen_string_literal: true

require_relative "lib/pushizo/generated/constants"

Gem::Specification.new do |spec|
  spec.name = "pushizo"
  spec.version = Pushizo::VERSION
  spec.summary = "The Pushizo SDK: push, email and SMS, sent exactly once."
  spec.authors = ["The Pushizo SDK suite contributors"]
  spec.license = "MIT"
  spec.required_ruby_version = ">= 3.1"
  spec.files = Dir.glob(%w[lib/**/*.rb sig/**/*.rbs README.md LICENSE], base: __dir__)
  spec.metadata["rubygems_mfa_required"] = "true"
end
