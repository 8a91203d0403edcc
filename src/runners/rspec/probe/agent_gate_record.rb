module AgentGate
  # How a probe in a Ruby process tells the gate what it sees: lines of JSON in a file of its own.
  # It requires no library. Loading `json` before Bundler does would clash with the version in the project's lock file.
  module Record
    VARIABLE = 'AGENT_GATE_RESULTS'.freeze
    # A finding shows less than this of a failure's message.
    MAX_MESSAGE = 2000
    NEEDS_ESCAPE = /["\\\x00-\x1f]/

    @folder = ENV[VARIABLE]
    @file = nil
    @runner = nil
    @has_complained = false

    class << self
      def watched?
        ENV.key?(VARIABLE)
      end

      # For all that a runner calls, so that an error of ours never reaches the user's process.
      def contained
        yield
      rescue StandardError, ScriptError => error
        write(event: 'fault', cause: "the gate's probe failed with \"#{text(error.message)[0, MAX_MESSAGE]}\"")
      end

      # Whatever this process starts from now on is the business of its tests, and is not watched.
      def claim(runner, version)
        return false unless watched?

        # A preloader such as Spring serves several commands, each with a folder of its own.
        @folder = ENV[VARIABLE]
        environments.each { |environment| environment.delete(VARIABLE) }
        @runner = runner
        @file = nil
        write(event: 'start', runner: runner, version: version, pid: Process.pid)
        write(event: 'attached')
        true
      end

      def release(finished)
        write(event: 'end') if finished
        ENV[VARIABLE] = @folder
      end

      def remove_from_environment(names, pattern)
        environments.product(names).each do |environment, name|
          next unless environment[name]

          rest = environment[name].sub(pattern, '')
          rest.empty? ? environment.delete(name) : environment[name] = rest
        end
      end

      def test(result)
        message = result[:message] && result[:message][0, MAX_MESSAGE]
        write(result.merge(event: 'test', message: message))
      end

      def filtered(file, title)
        write(event: 'filtered', file: file, title: title)
      end

      # Valid UTF-8, whatever bytes the value has.
      def text(value)
        value.to_s.dup.force_encoding('UTF-8').scrub('?')
      end

      private

      # Bundler keeps a copy of the environment, for the programs that are started outside the bundle.
      def environments
        defined?(::Bundler::ORIGINAL_ENV) && !::Bundler::ORIGINAL_ENV.frozen? ? [ENV, ::Bundler::ORIGINAL_ENV] : [ENV]
      end

      def json(value)
        case value
        when nil then 'null'
        when Integer then value.to_s
        when Array then "[#{value.map { |item| json(item) }.join(',')}]"
        when Hash then "{#{value.map { |key, item| "#{json(key)}:#{json(item)}" }.join(',')}}"
        else "\"#{text(value).gsub(NEEDS_ESCAPE) { |char| format('\u%04x', char.ord) }}\""
        end
      end

      # Tests replace `File` and whole file systems, so the file is opened once, before they run.
      def write(record)
        @file ||= File.new(File.join(@folder, "#{Process.pid}-ruby.jsonl"), 'ab')
        @file.syswrite("#{json(record)}\n")
      rescue SystemCallError, IOError => error
        complain(error)
      end

      # Where the file cannot be written, the gate learns of it from the command's output.
      def complain(error)
        return if @has_complained || !@runner || STDERR.closed?

        @has_complained = true
        STDERR.write("\nagent-gate: cannot record the results of #{@runner}: #{error.class}\n")
      end
    end
  end
end
