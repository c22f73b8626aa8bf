# frozen_string_literal: true

# Proofs, made on your server, of who the user of a device is.
module Pushizo
  LONGEST_TOKEN_LIFETIME = 86_400
  private_constant :LONGEST_TOKEN_LIFETIME

  class << self
    # The `identity_hash` of a user.
    def identity_hash(sdk_secret, external_id)
      OpenSSL::HMAC.hexdigest("SHA256", required(:sdk_secret, sdk_secret), required(:external_id, external_id))
    end

    # An ES256 token for a user.
    #
    # @param private_key [String, OpenSSL::PKey::EC] A P-256 key. Parsing its PEM costs more than signing.
    # @param kid [String] The name under which you registered the key.
    # @param expires_in [Integer] Seconds, at most 86,400.
    # @param now [Time, Numeric, nil]
    def identity_token(private_key, kid:, app_id:, external_id:, expires_in: 3600, now: nil)
      unless expires_in.is_a?(Numeric) && expires_in.between?(1, LONGEST_TOKEN_LIFETIME)
        raise ArgumentError, "`expires_in` must be 1 to #{LONGEST_TOKEN_LIFETIME} seconds, not #{expires_in.inspect}."
      end

      iat = (now || Time.now).to_i
      header = { alg: "ES256", typ: "JWT", kid: required(:kid, kid) }
      claims = { sub: required(:external_id, external_id), aud: required(:app_id, app_id), iat:,
                 exp: iat + expires_in.to_i }
      sign(p256_key(private_key), [header, claims].map { |part| base64url(JSON.generate(part)) }.join("."))
    end

    private

    def required(name, value)
      value.to_s.empty? ? raise(ArgumentError, "`#{name}` must not be empty.") : Encoder.text(value.to_s)
    end

    def p256_key(key)
      # Without a password, OpenSSL would ask for one on the terminal.
      key = OpenSSL::PKey.read(key, "") if key.is_a?(String)
      usable = key.is_a?(OpenSSL::PKey::EC) && key.group.curve_name == "prime256v1" && key.private?
      usable ? key : raise(OpenSSL::PKey::PKeyError)
    rescue OpenSSL::PKey::PKeyError
      raise ArgumentError, "The key must be a private P-256 key, as an OpenSSL::PKey::EC or as unencrypted PEM."
    end

    # OpenSSL gives DER, but a JWT wants the two numbers side by side, each padded to 32 bytes.
    def sign(key, text)
      numbers = OpenSSL::ASN1.decode(key.sign("SHA256", text)).value
      "#{text}.#{base64url(numbers.map { |number| number.value.to_s(2).rjust(32, "\0") }.join)}"
    end

    def base64url(bytes) = [bytes].pack("m0").tr("+/", "-_").delete("=")
  end
end
