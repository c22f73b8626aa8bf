# frozen_string_literal: true

module Pushizo
  # Checks that a webhook came from Pushizo.
  module Webhook
    SIGNATURE_HEADER = "Pushizo-Signature"
    EVENT_ID_HEADER = "Pushizo-Event-Id"
    DEFAULT_TOLERANCE = 300

    # `reason` is "missing_header", "malformed_header", "timestamp_out_of_tolerance" or "signature_mismatch".
    Result = Struct.new(:timestamp, :reason) do
      def ok? = reason.nil?
    end

    class << self
      # Verifies a webhook and returns its events, one or a batch.
      #
      # @param (see .verify_signature)
      # @return [Array<Hash>] With string keys.
      # @raise [WebhookSignatureError]
      def construct_events(payload, header, secret, tolerance: DEFAULT_TOLERANCE, now: nil)
        result = verify_signature(payload, header, secret, tolerance:, now:)
        raise WebhookSignatureError, result.reason unless result.ok?

        events_in(payload) or raise WebhookSignatureError, "malformed_body"
      end

      # Checks a signature without parsing or raising. The result is truthy either way: ask it `ok?`.
      #
      # @param payload [String] The request's raw body.
      # @param header [String, nil] Its Pushizo-Signature header.
      # @param secret [String, Array<String>] Any one of several may match.
      # @param tolerance [Numeric] The seconds by which the signature's time may differ from `now`.
      # @param now [Time, Numeric, nil]
      # @return [Result]
      def verify_signature(payload, header, secret, tolerance: DEFAULT_TOLERANCE, now: nil)
        secrets = Array(secret)
        check(payload, secrets)
        return Result.new(nil, "missing_header") if header.to_s.empty?

        time, signatures = parse(header)
        return Result.new(nil, "malformed_header") unless time && signatures.any?
        return Result.new(time.to_i, "timestamp_out_of_tolerance") unless recent?(time, tolerance, now || Time.now)

        Result.new(time.to_i, ("signature_mismatch" unless signed?("#{time}.".b << payload.b, secrets, signatures)))
      end

      private

      def check(payload, secrets)
        if secrets.empty? || secrets.any? { |secret| secret.to_s.empty? }
          raise ArgumentError, "A webhook secret is missing or empty."
        end
        return if payload.is_a?(String)

        raise ArgumentError, "`payload` must be the request's raw body: a parsed one no longer matches its signature."
      end

      def parse(header)
        parts = header.b.split(",").map(&:strip)
        [parts.grep(/\At=\d{1,15}\z/).first&.delete_prefix("t="), parts.grep(/\Av1=\h{64}\z/) { |part| part[3..] }]
      end

      def recent?(time, tolerance, now) = (now.to_f - time.to_i).abs <= tolerance

      def signed?(text, secrets, signatures)
        secrets.any? do |secret|
          expected = OpenSSL::HMAC.hexdigest("SHA256", secret, text)
          signatures.any? { |signature| OpenSSL.fixed_length_secure_compare(expected, signature.downcase) }
        end
      end

      def events_in(payload)
        body = Encoder.parse(String.new(payload, encoding: Encoding::UTF_8))
        events = body.fetch("events", [body]) if body.is_a?(Hash)
        events if events.is_a?(Array) && events.all? { |event| event.is_a?(Hash) && event["type"].is_a?(String) }
      end
    end
  end
end
