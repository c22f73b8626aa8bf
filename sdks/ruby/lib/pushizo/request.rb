# frozen_string_literal: true

module Pushizo
  # What a transport sends. Every attempt of a call gets the same one.
  class Request
    KEY_HEADER = "idempotency-key"
    OPTIONS = %i[timeout max_retries headers idempotency_key].freeze
    private_constant :KEY_HEADER, :OPTIONS

    # Such as "POST".
    attr_reader :http_method
    # The client's base URL, as a URI.
    attr_reader :base_url
    # From the root of the host, with the query.
    attr_reader :path
    # A Hash, with names in lower case. It holds the API key.
    attr_reader :headers
    # A String, or nil.
    attr_reader :body
    # Seconds for the attempt, the answer's body included.
    attr_reader :timeout
    attr_reader :max_retries, :idempotency_key

    # @api private
    def initialize(settings, operation, path: nil, query: nil, body: nil, form: nil, app_id: nil, idempotency_key: nil,
                   request_options: nil, **)
      @http_method = operation.http_method
      @idempotency_key = idempotency_key
      inherit(settings)
      apply(request_options) if request_options
      body = with_app_id(body, app_id, settings.app_id) if operation.app_id_in == :body
      locate(operation, app_id || settings.app_id, path, query)
      encode(with_key(body, operation.keyed, settings.auto_idempotency_key), form)
    end

    # The whole URL.
    def uri = URI("#{base_url.origin}#{path}")

    def inspect = "#<#{self.class} #{http_method} #{path}>"

    private

    def inherit(settings)
      @base_url = settings.base_url
      @headers = settings.headers
      @timeout = settings.timeout
      @max_retries = settings.max_retries
    end

    def apply(options)
      Settings.check_names(:request_options, options, OPTIONS)
      @timeout = options[:timeout] || @timeout
      @max_retries = options[:max_retries] || @max_retries
      Settings.check_limits(@timeout, @max_retries)
      adopt_key(options[:idempotency_key])
      options[:headers]&.each { |name, value| add_header(name.to_s.downcase, value.to_s) unless value.nil? }
    end

    def add_header(name, value)
      return adopt_key(value) if name == KEY_HEADER
      unless name.match?(/\A[\w!#$%&'*+.^`|~-]+\z/) && value.ascii_only? && value.match?(/\A[ -~]*\z/)
        raise ArgumentError, "The header #{name.inspect} has a name or value that HTTP cannot carry."
      end

      @headers[name] = value
    end

    def adopt_key(key)
      return if key.nil?
      raise ArgumentError, "The call was given two different idempotency keys." if (@idempotency_key ||= key) != key
    end

    def with_app_id(body, of_call, of_client)
      in_body = body["app_id"]
      raise ArgumentError, "The call was given two different app ids." if in_body && of_call && in_body != of_call

      app_id = of_call || of_client
      in_body || app_id.nil? ? body : body.merge("app_id" => app_id)
    end

    def locate(operation, app_id, values, query)
      @path = base_url.path + operation.fill(app_id, values)
      query = { **query.to_h, app_id: } if operation.app_id_in == :query
      text = query ? Encoder.query(query) : ""
      @path << (@path.include?("?") ? "&" : "?") << text unless text.empty?
    end

    def with_key(body, keyed, automatic)
      in_body = body["idempotency_key"] if keyed && body.is_a?(Hash)
      adopt_key(in_body)
      if @idempotency_key.nil?
        @headers[KEY_HEADER] = @idempotency_key = SecureRandom.uuid if keyed && automatic
        return body
      end
      check_key
      in_body ? body : carry_key(body, keyed)
    end

    def check_key
      unless @idempotency_key.is_a?(String) && !@idempotency_key.empty?
        raise ArgumentError, "An idempotency key must be a string that is not empty, not #{@idempotency_key.inspect}."
      end

      @idempotency_key = Encoder.text(@idempotency_key).dup
    end

    def carry_key(body, keyed)
      if Settings.fits_header?(@idempotency_key)
        @headers[KEY_HEADER] = @idempotency_key
        return body
      end
      raise ArgumentError, "This call takes an idempotency key only in a header, which needs plain ASCII." unless keyed

      body.to_h.merge("idempotency_key" => @idempotency_key)
    end

    def encode(body, form)
      return unless form || body

      @body = form ? form.body : Encoder.json(body)
      @headers["content-type"] = form ? form.content_type : "application/json"
    end
  end
end
