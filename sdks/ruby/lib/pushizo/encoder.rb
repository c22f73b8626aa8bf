# frozen_string_literal: true

module Pushizo
  # Turns Ruby values into paths, queries and bodies, and JSON back into values.
  module Encoder
    MAX_DEPTH = 256
    UNLABELLED = [Encoding::BINARY, Encoding::US_ASCII].freeze

    class << self
      # A body given as a hash or model, as keywords, or both. The result is a copy, with string keys.
      def fields(body, keywords)
        return plain(keywords) if body.nil?

        given = plain(body)
        raise ArgumentError, "The body must be a Hash or a model, but is a #{body.class}." unless given.is_a?(Hash)

        keywords.empty? ? given : given.merge!(plain(keywords))
      end

      # Only JSON's own types. Left to itself, JSON.generate would send any other object's `to_s`.
      def plain(value, depth = 0)
        case value
        when String then text(value)
        when Hash then plain_hash(value, deeper(depth))
        when Integer, true, false, nil then value
        when Array then value.map { |item| plain(item, deeper(depth)) }
        when Symbol then value.name
        else convert(value, depth)
        end
      end

      def json(plain_value) = JSON.generate(plain_value, max_nesting: false)

      # Nil if the text is not JSON.
      def parse(text)
        JSON.parse(text, max_nesting: 2 * MAX_DEPTH)
      rescue JSON::ParserError
        nil
      end

      def text(string)
        return string if string.ascii_only?

        utf8 = UNLABELLED.include?(string.encoding) ? String.new(string, encoding: "UTF-8") : string.encode("UTF-8")
        utf8.valid_encoding? ? utf8 : raise(EncodingError)
      rescue EncodingError
        raise ArgumentError, "A string is not valid text in its encoding, #{string.encoding}."
      end

      def path_segment(name, value)
        segment = plain(value).to_s if value.is_a?(String) || value.is_a?(Symbol) || value.is_a?(Integer)
        if segment.nil? || segment.match?(/\A\.{0,2}\z/)
          raise ArgumentError, %(`#{name}` must be a string other than "", "." and "..", but is #{value.inspect}.)
        end

        escape(segment)
      end

      def query(parameters)
        parameters.filter_map do |name, value|
          next if value.nil?

          value = plain(value)
          "#{escape(name.to_s)}=#{escape(value.is_a?(Enumerable) ? json(value) : value.to_s)}"
        end.join("&")
      end

      private

      def escape(text) = text.match?(/\A[\w-]*\z/) ? text : URI.encode_www_form_component(text).gsub("+", "%20")

      def deeper(depth)
        depth < MAX_DEPTH ? depth + 1 : raise(ArgumentError, "A value is nested over #{MAX_DEPTH} levels deep.")
      end

      def plain_hash(hash, depth)
        copy = {}
        hash.each { |key, value| copy[key.is_a?(Symbol) ? key.name : text(key.to_s)] = plain(value, depth) }
        copy
      end

      def convert(value, depth)
        case value
        when Model then value.to_h
        when Time, DateTime then value.to_time.getutc.iso8601(3)
        when Date then value.iso8601
        else convert_lookalike(value, depth)
        end
      end

      # `is_a?` rather than `case`, because a stand-in such as ActiveSupport's `1.hour` answers only that.
      def convert_lookalike(value, depth)
        return value.to_i if value.is_a?(Integer)
        return value.to_f if value.is_a?(Numeric) && value.finite?
        return plain(value.to_hash, depth) if value.respond_to?(:to_hash)
        return plain(value.to_a, depth) if value.is_a?(Set)

        raise ArgumentError, "#{value.is_a?(Numeric) ? value : "A #{value.class}"} cannot be sent as JSON."
      end
    end
  end
end
