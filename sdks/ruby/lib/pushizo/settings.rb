# frozen_string_literal: true

module Pushizo
  # A client's options, checked, with the environment's filled in.
  class Settings
    HEADER_VALUE = /\A[!-~](?:[ -~]*[!-~])?\z/
    HOOKS = %i[on_request on_response on_retry].freeze

    attr_reader :app_id, :base_url, :timeout, :max_retries, :auto_idempotency_key, :hooks

    def self.fits_header?(text) = text.ascii_only? && text.match?(HEADER_VALUE)

    def self.check_limits(timeout, max_retries)
      unless timeout.is_a?(Numeric) && timeout.positive? && timeout.finite?
        raise ArgumentError, "`timeout` must be a number of seconds above 0, but is #{timeout.inspect}."
      end
      return if max_retries.is_a?(Integer) && max_retries >= 0

      raise ArgumentError, "`max_retries` must be a whole number from 0, but is #{max_retries.inspect}."
    end

    def self.check_names(option, given, known)
      unknown = given.keys - known
      raise ArgumentError, "`#{option}` has no #{unknown.first.inspect}. It takes #{known.join(", ")}." if unknown.any?
    end

    def initialize(api_key:, app_id:, base_url:, timeout:, max_retries:, auto_idempotency_key:, user_agent:, hooks:)
      Settings.check_limits(timeout, max_retries)
      Settings.check_names(:hooks, hooks, HOOKS)
      keep_secret((api_key || from_env("PUSHIZO_API_KEY")).to_s.strip, "pushizo-ruby/#{VERSION} #{user_agent}".strip)
      @app_id = app_id || from_env("PUSHIZO_APP_ID")
      @base_url = parse_url(base_url || from_env("PUSHIZO_BASE_URL") || DEFAULT_BASE_URL)
      @timeout = timeout
      @max_retries = max_retries
      @auto_idempotency_key = auto_idempotency_key
      @hooks = hooks.compact
    end

    # A new Hash of the headers that every request has.
    def headers = @headers.call

    # A proxy's error page may quote the request's headers.
    def redact(text) = @redact.call(text)

    private

    def from_env(name) = ENV.fetch(name, "").then { |value| value unless value.empty? }

    # Only closures hold the key, so nothing that dumps instance variables, such as YAML, can print it.
    def keep_secret(api_key, user_agent)
      raise ArgumentError, "There is no API key: pass `api_key`, or set PUSHIZO_API_KEY." if api_key.empty?

      { api_key:, user_agent: }.each do |name, value|
        raise ArgumentError, "`#{name}` has a character that a header cannot carry." unless Settings.fits_header?(value)
      end
      headers = { "authorization" => "Bearer #{api_key}", "user-agent" => user_agent }
      @headers = -> { headers.dup }
      # A very short key is a placeholder, and would match ordinary words.
      @redact = ->(text) { api_key.size < 8 ? text : text.b.gsub(api_key, "[API key]") }
    end

    def parse_url(text)
      url = URI.parse(text.to_s.strip.sub(%r{/+\z}, ""))
      usable = url.is_a?(URI::HTTP) && !url.host.to_s.empty? && [url.userinfo, url.query, url.fragment].none?
      usable ? url.freeze : raise(URI::InvalidURIError)
    rescue URI::InvalidURIError
      raise ArgumentError, "`base_url` must be an http:// or https:// URL without a user name or query.", cause: nil
    end
  end
end
