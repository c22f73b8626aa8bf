# frozen_string_literal: true

module Pushizo
  # An object that the API returned. Its readers give models and times, made when first read. {#[]} and {#to_h} give
  # the JSON as it came, with any field that is newer than this release.
  class Model
    # @api private
    def self.wrap(json) = json.is_a?(Hash) ? new(json) : json

    # @param json [Hash] With string keys.
    def initialize(json)
      @json = json
    end

    def [](name) = @json[name.to_s]
    def key?(name) = @json.key?(name.to_s)
    def dig(*names) = @json.dig(*names.map { |name| name.is_a?(Symbol) ? name.name : name })
    def to_h = @json.dup
    def as_json(*) = to_h
    def to_json(...) = @json.to_json(...)

    # For `case … in`. Matches what the readers give.
    def deconstruct_keys(names)
      readers = self.class.public_instance_methods(false)
      (names ? names & readers : readers).to_h { |name| [name, public_send(name)] }
    end

    def ==(other) = other.instance_of?(self.class) && other.to_h == @json
    alias eql? ==

    def hash = @json.hash

    def inspect = "#<#{self.class} #{@json.inspect}>"
    alias to_s inspect

    private

    def parse_time(text) = text && Time.iso8601(text)
  end
end
