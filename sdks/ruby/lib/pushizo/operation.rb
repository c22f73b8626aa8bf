# frozen_string_literal: true

module Pushizo
  # What the contract says about one method.
  Operation = Struct.new(
    :id, :http_method, :path, :model, :app_id_in, :cursor_in, :keyed, :safe_to_repeat, :limit_seconds,
    keyword_init: true
  ) do
    # For {Client#request}. A path that the contract knows keeps its keys, retries and rate limit.
    def self.raw(http_method, path)
      http_method = http_method.to_s.upcase
      raise ArgumentError, "#{http_method.inspect} is not an HTTP method." unless http_method.match?(/\A[A-Z]+\z/)
      unless path.is_a?(String) && path.match?(%r{\A/[!"$-~]*\z})
        raise ArgumentError, "`path` must start with a slash and be escaped as in a URL, but is #{path.inspect}."
      end

      facts = known(http_method, path)&.to_h&.slice(:id, :keyed, :safe_to_repeat, :limit_seconds)
      facts ||= { id: "request", safe_to_repeat: %w[GET HEAD OPTIONS PUT DELETE].include?(http_method) }
      new(**facts, http_method:, path:)
    end

    def self.known(http_method, path)
      @all ||= Operations.constants.map { |name| Operations.const_get(name) }
      @all.select { |operation| operation.http_method == http_method && operation.pattern.match?(path) }
          .min_by { |operation| operation.pieces.size }
    end

    # The path's literal parts, with the name of a placeholder between each two.
    def pieces = @pieces ||= path.split(/[{}]/)

    def pattern = @pattern ||= /\A#{path.gsub(/\{\w+\}/, "[^/?]+")}(\?|\z)/

    def fill(app_id, values)
      return path unless app_id_in == :path || values

      rest = values.dup
      pieces.each_with_index.map do |piece, index|
        next piece if index.even?

        Encoder.path_segment(piece, piece == "app_id" ? app_id || missing_app_id : rest.shift)
      end.join
    end

    def missing_app_id
      raise ArgumentError, "This call needs an app id: pass `app_id` to it or to the client, or set PUSHIZO_APP_ID."
    end
  end
end
